package dev.fieldwise.cli.internal.cluster;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.live.Pruning;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cluster that the user is logged in to. What it learns beside objects, it leaves with the command's {@link InputFiles}. */
public final class LiveCluster {
    private static final int NAMES_AT_ONCE = 50;

    /** Nobody applies these, and there can be very many. */
    private static final Set<String> NEVER_PRUNED = Set.of("events", "events.events.k8s.io", "nodes");

    private final ReadOnlyKubectl kubectl;
    private final Console console;
    private final InputFiles files;
    private final JsonNode version;
    private final Discovery discovery;
    private final String namespaceFlag;
    private final Map<ObjectId, Document> objects = new LinkedHashMap<>();
    private final Set<ObjectId> absent = new LinkedHashSet<>();
    private final Map<ObjectId, String> unread = new LinkedHashMap<>();
    private final List<Target> wanted = new ArrayList<>();
    private ClusterState.@Nullable Listing listing;
    private boolean readsSecrets = true;
    private boolean predictsWrites;
    private String namespace = "";

    /** Some objects of one resource, in one namespace. */
    private record Batch(String resource, String namespace, List<Target> targets) {}

    LiveCluster(ReadOnlyKubectl kubectl, Console console, InputFiles files, String namespace) {
        this.kubectl = kubectl;
        this.console = console;
        this.files = files;
        this.version = kubectl.logIn();
        this.discovery = new Discovery(kubectl, console);
        this.namespaceFlag = namespace;
    }

    LiveCluster withoutSecrets() {
        readsSecrets = false;
        return this;
    }

    /** Asks for the feature gates too. */
    public LiveCluster forWrites() {
        predictsWrites = true;
        return this;
    }

    /** Asks for the schemas of these documents' kinds, and for no object. */
    public LiveCluster kindsOf(List<Document> documents) {
        documents.forEach(document -> wanted.add(Target.of(document.value())));
        return this;
    }

    /** Asks for the schemas of the kinds that go by this name, be it a plural or a short one. */
    public LiveCluster kindsCalled(String name) {
        resourcesCalled(name)
                .forEach(resource -> discovery
                        .versionsOf(resource.group())
                        .forEach(apiVersion -> wanted.add(new Target(apiVersion, resource.kind(), "", ""))));
        return this;
    }

    /** The kind that a name stands for, or else the name. A published schema lacks the short names. */
    public String kindCalled(String name) {
        List<String> kinds = resourcesCalled(name)
                .map(Discovery.ApiResource::kind)
                .distinct()
                .toList();
        return kinds.size() == 1 ? kinds.get(0) : name;
    }

    private Stream<Discovery.ApiResource> resourcesCalled(String name) {
        return discovery.resources().stream()
                .filter(resource -> !name.isEmpty()
                        && Stream.concat(Stream.of(resource.kind(), resource.plural()), resource.shortNames().stream())
                                .anyMatch(name::equalsIgnoreCase));
    }

    /** Reads the live objects that these manifests name, and with a selector also those that could be pruned. */
    public LiveCluster objectsOf(List<Document> manifests, Optional<String> selector) {
        namespace = namespaceFlag.isEmpty() ? namespaceOfLogin() : namespaceFlag;
        List<Target> targets = manifests.stream()
                .map(manifest -> placed(Target.of(manifest.value())))
                .toList();
        wanted.addAll(targets);
        kubectl.forEach(batches(targets), this::get).forEach((batch, answer) -> {
            keep(answer.orFailUnlessForbidden(batch.resource));
            batch.targets.stream()
                    .map(ObjectId::of)
                    .filter(object -> !objects.containsKey(object))
                    .forEach(object -> {
                        if (answer.exitCode() == 0) {
                            absent.add(object);
                        } else {
                            unread.put(
                                    object,
                                    "this account is forbidden to read "
                                            + answer.forbidden().get(0)
                                            + (batch.namespace.isEmpty() ? "" : " in " + batch.namespace));
                        }
                    });
        });
        if (predictsWrites) {
            findAbsentNamespaces(targets);
        }
        selector.ifPresent(labels -> listForPruning(labels, targets));
        return this;
    }

    /** Only those are in doubt in which nothing was found. Of one that the account may not read, nothing is said. */
    private void findAbsentNamespaces(List<Target> targets) {
        Set<String> inDoubt = targets.stream().map(Target::namespace).collect(Collectors.toCollection(TreeSet::new));
        objects.keySet().forEach(object -> inDoubt.remove(object.namespace()));
        List<Target> namespaces = inDoubt.stream()
                .map(ClusterState::namespaceCalled)
                .filter(LiveCluster::hasUrl)
                .toList();
        kubectl.forEach(batches(namespaces), this::get).forEach((batch, answer) -> {
            Set<String> found = files.parse(ClusterState.SOURCE, answer.output()).stream()
                    .map(object -> Target.of(object.value()).name())
                    .collect(Collectors.toSet());
            batch.targets.stream()
                    .filter(target -> answer.exitCode() == 0 && !found.contains(target.name()))
                    .forEach(target -> absent.add(ObjectId.of(target)));
        });
    }

    /** Reads what {@code kubectl get} finds for a word such as {@code deploy/web}. */
    public LiveCluster objectsCalled(String word, Optional<String> selector) {
        keep(kubectl.get(
                        namespaceFlag,
                        selector.map(labels -> "--selector=" + labels).stream().toList(),
                        List.of(word))
                .orFail(word));
        return kindsOf(List.copyOf(objects.values()));
    }

    /** Reads the schemas of all that was asked for, and gives the objects. */
    public List<Document> read() {
        files.learn(new ClusterState(
                namespace,
                new ClusterSchemas(kubectl, discovery, console)
                        .of(wanted.stream()
                                .map(target -> new Target(target.apiVersion(), target.kind(), "", ""))
                                .collect(Collectors.toSet())),
                predictsWrites ? ClusterGates.of(kubectl, version) : Set.of(),
                absent,
                unread,
                wanted.stream()
                        .filter(target ->
                                !target.kind().isEmpty() && !target.apiVersion().isEmpty())
                        .filter(target -> discovery.find(target).isEmpty() || !discovery.serves(target.apiVersion()))
                        .map(ClusterState::kindOf)
                        .collect(Collectors.toSet()),
                listing));
        return List.copyOf(objects.values());
    }

    /** In a Pod there is no context, and kubectl takes the Pod's namespace. */
    private String namespaceOfLogin() {
        ReadOnlyKubectl.Answer context = kubectl.namespaceOfContext();
        if (context.exitCode() != 0) {
            throw new BadInputException("kubectl has no context to take a namespace from; give one with --namespace");
        }
        return context.text().isBlank() ? "default" : context.text().strip();
    }

    private Target placed(Target target) {
        boolean namespaced =
                discovery.find(target).map(Discovery.ApiResource::namespaced).orElse(true);
        return target.inNamespace(!namespaced ? "" : target.namespace().isEmpty() ? namespace : target.namespace());
    }

    private List<Batch> batches(List<Target> targets) {
        Map<List<String>, List<Target>> byPlace = new LinkedHashMap<>();
        for (Target target : new LinkedHashSet<>(targets)) {
            Discovery.ApiResource resource = discovery.find(target).orElse(null);
            if (resource == null || !resource.verbs().contains("get") || !hasUrl(target)) {
                absent.add(ObjectId.of(target));
            } else if (resource.isSecret() && !readsSecrets) {
                unread.put(ObjectId.of(target), "the snapshot was taken without --include-secrets");
            } else {
                // A manifest can be in a version that only its new CRD brings.
                String apiVersion = discovery.serves(target.apiVersion()) ? target.apiVersion() : resource.apiVersion();
                byPlace.computeIfAbsent(
                                List.of(resource.inVersion(apiVersion), target.namespace()),
                                unused -> new ArrayList<>())
                        .add(target);
            }
        }
        return byPlace.entrySet().stream()
                .flatMap(place -> Batches.of(place.getValue(), NAMES_AT_ONCE).stream()
                        .map(some ->
                                new Batch(place.getKey().get(0), place.getKey().get(1), some)))
                .toList();
    }

    private static boolean hasUrl(Target target) {
        return !target.name().isEmpty()
                && Stream.of(target.name(), target.namespace())
                        .noneMatch(part -> part.matches("(?s)\\.\\.?|.*[/%\\x00].*|.{1000,}"));
    }

    private ReadOnlyKubectl.Answer get(Batch batch) {
        ReadOnlyKubectl.Answer answer = get(batch, batch.resource);
        // The group has that version, but this kind is not in it yet.
        Discovery.ApiResource resource = discovery.find(batch.targets.get(0)).orElseThrow();
        return answer.errors().stream().anyMatch(line -> line.contains("doesn't have a resource type"))
                ? get(batch, resource.inVersion(resource.apiVersion()))
                : answer;
    }

    private ReadOnlyKubectl.Answer get(Batch batch, String resource) {
        return kubectl.get(
                batch.namespace,
                List.of("--ignore-not-found"),
                Stream.concat(Stream.of(resource), batch.targets.stream().map(Target::name))
                        .toList());
    }

    private void listForPruning(String selector, List<Target> targets) {
        Set<String> skipped = new TreeSet<>(readsSecrets ? Set.of() : Set.of("secrets"));
        List<String> places = new ArrayList<>(Pruning.namespacesOf(targets));
        places.add("");
        kubectl.forEach(
                        places,
                        place -> kubectl.get(
                                place, List.of("--selector=" + selector), List.of(prunable(!place.isEmpty()))))
                .forEach((place, answer) -> {
                    keep(answer.orFailUnlessForbidden("the objects to prune"));
                    skipped.addAll(answer.forbidden());
                });
        listing = new ClusterState.Listing(selector, List.copyOf(Pruning.namespacesOf(targets)), List.copyOf(skipped));
        Set<ObjectId> used = Stream.concat(
                        targets.stream(),
                        new Pruning(selector, targets)
                                .among(Manifest.allOf(List.copyOf(objects.values()))).stream()
                                        .map(Manifest::target))
                .map(ObjectId::of)
                .collect(Collectors.toSet());
        objects.keySet().retainAll(used);
        // Without its schema, an object that has no namespace would be given one.
        kindsOf(List.copyOf(objects.values()));
    }

    private String prunable(boolean namespaced) {
        return discovery.resources().stream()
                .filter(resource -> resource.namespaced() == namespaced
                        && resource.verbs().containsAll(List.of("list", "delete"))
                        && !NEVER_PRUNED.contains(resource.qualified())
                        && (readsSecrets || !resource.isSecret()))
                .map(resource -> resource.inVersion(resource.apiVersion()))
                .collect(joining(","));
    }

    private void keep(ReadOnlyKubectl.Answer answer) {
        files.parse(ClusterState.SOURCE, answer.output())
                .forEach(object -> objects.putIfAbsent(ObjectId.of(Target.of(object.value())), object));
    }
}
