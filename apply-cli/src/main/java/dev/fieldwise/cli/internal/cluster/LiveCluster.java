package dev.fieldwise.cli.internal.cluster;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.cluster.ApiProxy.Answer;
import dev.fieldwise.cli.internal.cluster.Discovery.ApiResource;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.AdmissionObjects;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.manifests.internal.deployers.Surroundings;
import dev.fieldwise.manifests.internal.live.Pruning;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cluster that the user is logged in to. Each read gives the objects, and the state with the schemas of their kinds. */
public final class LiveCluster implements Surroundings.Source {

    private static final String WITHOUT_SECRETS = "the snapshot was taken without --include-secrets";
    private static final String SOURCE = "<cluster>";

    private final Kubectl kubectl;
    private final ApiProxy api;
    private final CompletableFuture<Optional<String>> namespaceOfContext;
    private final InputFiles files;
    private final ClusterRelease release;
    private final Discovery discovery;
    private final String namespaceFlag;
    private final Map<ObjectId, Document> objects = new LinkedHashMap<>();
    private final Set<ObjectId> absent = new LinkedHashSet<>();
    private final Map<ObjectId, String> unread = new LinkedHashMap<>();
    private @Nullable AdmissionObjects admission;
    private final Set<Target> asked = new HashSet<>();
    private final List<Target> wanted = new ArrayList<>();
    private ClusterState.@Nullable Listing listing;
    private boolean readsSecrets = true;
    private boolean isSnapshot;
    private boolean predictsWrites;
    private Supplier<Map<String, Boolean>> gates = Map::of;
    private String namespace = "";

    LiveCluster(
            Kubectl kubectl,
            ApiProxy api,
            InputFiles files,
            String namespace,
            CompletableFuture<Optional<String>> namespaceOfContext) {
        this.kubectl = kubectl;
        this.api = api;
        this.namespaceOfContext = namespaceOfContext;
        this.files = files;
        this.release = ClusterRelease.of(api.logIn());
        this.discovery = new Discovery(api);
        this.namespaceFlag = namespace;
    }

    /** A snapshot has the schemas of built-in kinds too, so that it stands alone. */
    LiveCluster forSnapshot(boolean includesSecrets) {
        isSnapshot = true;
        readsSecrets = includesSecrets;
        return this;
    }

    /** Asks for the feature gates too, and for the objects that admission reads. */
    public LiveCluster forWrites() {
        predictsWrites = true;
        gates = api.start(() -> release.flippedGates(api.text("/metrics")));
        return this;
    }

    /** Asks for the schemas of these documents' kinds, and for none of their objects. */
    public Manifests kindsOf(List<Document> documents) {
        documents.forEach(document -> wanted.add(Target.of(document.value())));
        if (predictsWrites) {
            // In a Pod there is no context, and no namespace to be had from kubectl.
            namespace = ApiProxy.joined(namespaceOfContext).orElse("default");
            readForAdmission(documents);
        }
        return read();
    }

    /** Asks for the schemas of the kinds that go by this name, be it a plural or a short one. */
    public Manifests kindsCalled(String name) {
        for (ApiResource resource : resourcesCalled(name).toList()) {
            discovery
                    .versionsOf(resource.group())
                    .forEach(version -> wanted.add(new Target(version, resource.kind(), "", "")));
        }
        return read();
    }

    /** The kind that a name stands for, or else the name. A published schema lacks the short names. */
    public String kindCalled(String name) {
        List<String> kinds =
                resourcesCalled(name).map(ApiResource::kind).distinct().toList();
        return kinds.size() == 1 ? kinds.get(0) : name;
    }

    private Stream<ApiResource> resourcesCalled(String name) {
        return discovery.resources().stream()
                .filter(resource -> !name.isEmpty()
                        && Stream.concat(Stream.of(resource.kind(), resource.plural()), resource.shortNames().stream())
                                .anyMatch(name::equalsIgnoreCase));
    }

    /** Reads the live objects that these manifests name, and with a selector also those that could be pruned. */
    public Manifests objectsOf(List<Document> manifests, Optional<String> selector) {
        namespace = ApiProxy.joined(namespaceOfContext)
                .orElseThrow(() -> new BadInputException(
                        "kubectl has no context to take a namespace from; give one with --namespace"));
        discovery.lookUp(manifests.stream()
                .map(manifest -> Kind.groupOf(Target.of(manifest.value()).apiVersion())));
        List<Target> targets = manifests.stream()
                .map(manifest -> placed(Target.of(manifest.value())))
                .toList();
        fetch(targets);
        if (predictsWrites) {
            readForAdmission(manifests);
        }
        selector.ifPresent(labels -> listForPruning(labels, targets));
        return read();
    }

    @Override
    public Manifests read(List<Target> targets) {
        fetch(targets.stream().map(this::placed).toList());
        return soFar(List.of(), Map.of(), Set.of());
    }

    @Override
    public Manifests search(Target search, String selector) {
        ApiResource resource = discovery
                .find(search)
                .orElseThrow(() -> new BadInputException("the cluster does not serve " + search.kind()));

        if (resource.isSecret() && !readsSecrets) {
            unread.put(ObjectId.of(search), WITHOUT_SECRETS);
            return read(List.of());
        }
        Answer answer = api.list(resource.path(search.namespace(), ""), selector);
        keep(answer);
        if (!answer.isOk()) {
            unread.put(ObjectId.of(search), whyUnread(resource, search, answer));
        } else if (answer.objects().isEmpty()) {
            absent.add(ObjectId.of(search));
        }
        wantKindsOfObjects();
        return read(List.of());
    }

    /** Lists every kind in a namespace, or with none in the whole cluster. */
    public Manifests everything() {
        PruneSearch search = new PruneSearch(api, discovery.resources(), readsSecrets, "", this::keep);
        listing = namespaceFlag.isEmpty()
                ? search.everywhere(
                        ApiProxy.joined(namespaceOfContext).map(Set::of).orElse(Set.of()))
                : search.onlyIn(namespaceFlag);
        wantKindsOfObjects();
        return read();
    }

    private void fetch(List<Target> all) {
        List<Target> targets = all.stream().filter(asked::add).toList();
        wanted.addAll(targets);
        Map<Target, ApiResource> resources = new LinkedHashMap<>();
        for (Target target : targets) {
            // A manifest can be in a version that only its new CRD brings.
            ApiResource resource = discovery.find(target).orElse(null);
            if (discovery.unavailable().contains(target.apiVersion())) {
                unread.put(ObjectId.of(target), "the API " + target.apiVersion() + " is unavailable");
            } else if (resource == null || !resource.verbs().contains("get") || !hasUrl(target)) {
                absent.add(ObjectId.of(target));
            } else if (resource.isSecret() && !readsSecrets) {
                unread.put(ObjectId.of(target), WITHOUT_SECRETS);
            } else {
                resources.put(target, resource);
            }
        }
        api.forEach(
                        resources.entrySet(),
                        each -> api.get(each.getValue()
                                .path(each.getKey().namespace(), each.getKey().name())))
                .forEach((each, answer) -> {
                    keep(answer);
                    if (answer.isMissing()) {
                        absent.add(ObjectId.of(each.getKey()));
                    } else if (!answer.isOk()) {
                        unread.put(ObjectId.of(each.getKey()), whyUnread(each.getValue(), each.getKey(), answer));
                    }
                });
    }

    private static String whyUnread(ApiResource resource, Target target, Answer answer) {
        return (answer.isForbidden() ? "this account is forbidden to read " : "the server fails to give ")
                + resource.qualified()
                + (target.namespace().isEmpty() ? "" : " in " + target.namespace());
    }

    private void readForAdmission(List<Document> manifests) {
        List<JsonNode> values = manifests.stream().map(Document::value).toList();
        Set<String> names = values.stream()
                .map(manifest -> placed(Target.of(manifest)))
                .map(target ->
                        target.equals(AdmissionKinds.namespace(target.name())) ? target.name() : target.namespace())
                .filter(name -> !name.isEmpty() && fitsInUrl(name))
                .collect(toCollection(TreeSet::new));
        AdmissionObjects read = new AdmissionReader(api, discovery, readsSecrets, names).readFor(values);
        Set<ObjectId> missing = names.stream()
                .map(name -> ObjectId.of(AdmissionKinds.namespace(name)))
                .filter(read.read()::contains)
                .collect(toCollection(LinkedHashSet::new));
        read.objects().forEach(object -> missing.remove(ObjectId.of(Target.of(object))));
        absent.addAll(missing);
        admission = read;
    }

    /** Reads what {@code kubectl get} finds for a word such as {@code deploy/web}. */
    public Manifests objectsCalled(String word, Optional<String> selector) {
        files.parse(SOURCE, kubectl.get(namespaceFlag, selector.orElse(""), word))
                .forEach(this::keep);
        wantKindsOfObjects();
        return read();
    }

    private Manifests read() {
        discovery.lookUp(wanted.stream().map(target -> Kind.groupOf(target.apiVersion())));
        Set<Target> kinds = wanted.stream()
                .filter(target ->
                        !target.kind().isEmpty() && !target.apiVersion().isEmpty())
                .map(target -> new Target(target.apiVersion(), target.kind(), "", ""))
                .collect(toSet());
        return soFar(
                new ClusterSchemas(api, discovery, release.builtInKinds(), isSnapshot || !release.isRecorded())
                        .of(kinds),
                gates.get(),
                kinds);
    }

    private Manifests soFar(List<JsonNode> schemas, Map<String, Boolean> gates, Set<Target> kinds) {
        ClusterState state = new ClusterState(
                SOURCE,
                namespace,
                schemas,
                release.name(),
                gates,
                absent,
                unread,
                kinds.stream().filter(discovery::serves).map(Snapshots::kindOf).collect(toSet()),
                kinds.stream().filter(discovery::lacks).map(Snapshots::kindOf).collect(toSet()),
                discovery.unavailable(),
                admission,
                listing);
        return new Manifests(List.copyOf(objects.values()), List.of(), List.of(state), List.of(), List.of());
    }

    private Target placed(Target target) {
        boolean namespaced = discovery.find(target).map(ApiResource::namespaced).orElse(true);
        return target.inNamespace(!namespaced ? "" : target.namespace().isEmpty() ? namespace : target.namespace());
    }

    private static boolean hasUrl(Target target) {
        return !target.name().isEmpty() && fitsInUrl(target.name()) && fitsInUrl(target.namespace());
    }

    static boolean fitsInUrl(String part) {
        return !part.matches("(?s)\\.\\.?|.*[/%\\x00].*|.{1000,}");
    }

    private void listForPruning(String selector, List<Target> targets) {
        Pruning pruning = new Pruning(selector, namespaceFlag, targets);
        PruneSearch search = new PruneSearch(api, discovery.resources(), readsSecrets, selector, this::keep);
        Set<String> namespaces = new TreeSet<>(pruning.namespaces());
        if (pruning.searchesEverywhere()) {
            namespaces.add(namespace);
            listing = search.everywhere(namespaces);
        } else {
            listing = search.in(namespaces);
        }
        // A snapshot serves every mode.
        List<Manifest> found = Manifest.allOf(List.copyOf(objects.values()));
        Set<ObjectId> used = Stream.concat(
                        targets.stream(),
                        Stream.concat(pruning.among(found).stream(), pruning.clientSideAmong(found).stream())
                                .map(Manifest::target))
                .map(ObjectId::of)
                .collect(toSet());
        objects.keySet().retainAll(used);
        // Without its schema, an object that has no namespace would be given one.
        wantKindsOfObjects();
    }

    private void wantKindsOfObjects() {
        objects.values().forEach(object -> wanted.add(Target.of(object.value())));
    }

    private void keep(Answer answer) {
        answer.objects().forEach(object -> keep(Document.of(SOURCE, object)));
    }

    private void keep(Document object) {
        objects.putIfAbsent(ObjectId.of(Target.of(object.value())), object);
    }
}
