package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.cluster.Discovery.ApiResource;
import dev.fieldwise.cli.internal.cluster.ReadOnlyKubectl.Answer;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.AdmissionObjects;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the objects that admission goes by, for some manifests. A few runs of kubectl do that, side by side. */
final class AdmissionReader {
    /** For more namespaces than this, one list of the whole cluster is quicker than a request for each. */
    private static final int FEW = 3;

    private static final ObjectId NAMESPACES = new ObjectId("", "Namespace", "", "");

    private final ReadOnlyKubectl kubectl;
    private final Discovery discovery;
    private final boolean readsSecrets;
    private final Set<String> namespaces;
    private final Map<ObjectId, JsonNode> objects = new LinkedHashMap<>();
    private final Set<ObjectId> read = new LinkedHashSet<>();
    private final Map<ObjectId, String> unread = new LinkedHashMap<>();

    /**
     * One run of kubectl.
     *
     * @param scopes whole kinds, or else single objects of one kind, all in one namespace or none
     * @param narrower what it stands in for, if it asks for more than is wanted
     */
    private record Query(List<ObjectId> scopes, List<Query> narrower) {
        Query(List<ObjectId> scopes) {
            this(scopes, List.of());
        }

        List<ObjectId> wanted() {
            return narrower.isEmpty()
                    ? scopes
                    : narrower.stream().flatMap(query -> query.scopes.stream()).toList();
        }
    }

    /** @param namespaces those that the manifests are in or define */
    AdmissionReader(ReadOnlyKubectl kubectl, Discovery discovery, boolean readsSecrets, Set<String> namespaces) {
        this.kubectl = kubectl;
        this.discovery = discovery;
        this.readsSecrets = readsSecrets;
        this.namespaces = namespaces;
    }

    AdmissionObjects readFor(List<JsonNode> manifests) {
        List<Query> queries = new ArrayList<>(List.of(
                new Query(AdmissionKinds.POLICIES),
                new Query(AdmissionKinds.WEBHOOKS),
                new Query(AdmissionKinds.CLASSES)));
        queries.addAll(atOnce(
                List.of(NAMESPACES),
                ReadOnlyKubectl.inBatches(
                        namespaces.stream()
                                .map(name -> new ObjectId("", "Namespace", "", name))
                                .toList(),
                        LiveCluster.NAMES_AT_ONCE)));
        queries.addAll(inEachNamespace(AdmissionKinds.IN_NAMESPACES, ""));
        ask(queries);
        List<JsonNode> known =
                Stream.concat(objects.values().stream(), manifests.stream()).toList();
        ask(Stream.concat(parameters(known), podsUnderNewLevels(manifests))
                .distinct()
                .toList());
        return new AdmissionObjects(List.copyOf(objects.values()), read, unread);
    }

    private List<Query> inEachNamespace(List<ObjectId> kinds, String name) {
        return atOnce(
                kinds,
                namespaces.stream()
                        .map(namespace -> kinds.stream()
                                .map(kind -> new ObjectId(kind.group(), kind.kind(), namespace, name))
                                .toList())
                        .toList());
    }

    private List<Query> atOnce(List<ObjectId> kinds, List<List<ObjectId>> parts) {
        List<Query> queries = parts.stream().map(Query::new).toList();
        return namespaces.size() > FEW ? List.of(new Query(kinds, queries)) : queries;
    }

    /** What the bindings among these objects refer to. With a selector, that is the whole kind. */
    private Stream<Query> parameters(List<JsonNode> known) {
        return known.stream()
                .filter(policy ->
                        isPolicyPart(policy) && policy.at("/spec/paramKind").isObject())
                .flatMap(policy -> known.stream()
                        .filter(binding -> isPolicyPart(binding)
                                && Target.of(binding)
                                        .kind()
                                        .equals(Target.of(policy).kind() + "Binding")
                                && binding.at("/spec/policyName").equals(policy.at("/metadata/name"))
                                && binding.at("/spec/paramRef").isObject())
                        .flatMap(binding -> parameters(policy.at("/spec/paramKind"), binding.at("/spec/paramRef"))));
    }

    private Stream<Query> parameters(JsonNode kind, JsonNode reference) {
        ObjectId scope = new ObjectId(
                Kind.groupOf(kind.path("apiVersion").asText()),
                kind.path("kind").asText(),
                reference.path("namespace").asText(),
                reference.path("name").asText());
        if (!LiveCluster.fitsInUrl(scope.namespace()) || !LiveCluster.fitsInUrl(scope.name())) {
            return Stream.empty();
        }
        return scope.namespace().isEmpty()
                        && resourceOf(scope).filter(ApiResource::namespaced).isPresent()
                ? inEachNamespace(List.of(new ObjectId(scope.group(), scope.kind(), "", "")), scope.name()).stream()
                : Stream.of(new Query(List.of(scope)));
    }

    /** A cluster warns of the Pods that break a namespace's new level of Pod Security. */
    private Stream<Query> podsUnderNewLevels(List<JsonNode> manifests) {
        return manifests.stream()
                .filter(manifest -> Target.of(manifest).kind().equals("Namespace"))
                .filter(manifest -> {
                    JsonNode live = objects.get(ObjectId.of(Target.of(manifest).inNamespace("")));
                    return live != null && !enforcedLevel(live).equals(enforcedLevel(manifest));
                })
                .map(manifest -> new Query(
                        List.of(new ObjectId("", "Pod", Target.of(manifest).name(), ""))));
    }

    private static List<String> enforcedLevel(JsonNode namespace) {
        return Stream.of("enforce", "enforce-version")
                .map(label -> namespace
                        .at("/metadata/labels/pod-security.kubernetes.io~1" + label)
                        .asText())
                .toList();
    }

    private static boolean isPolicyPart(JsonNode object) {
        ObjectId id = ObjectId.of(Target.of(object));
        return AdmissionKinds.POLICIES.contains(new ObjectId(id.group(), id.kind(), "", ""));
    }

    private void ask(List<Query> queries) {
        List<Query> again = new ArrayList<>();
        kubectl.forEach(queries, this::get).forEach((query, answer) -> {
            if (answer.orFailIfUnanswered("the objects that admission reads").exitCode() != 0
                    && !query.narrower.isEmpty()) {
                again.addAll(query.narrower);
                return;
            }
            JsonNode found = JsonText.parse(answer.text().isBlank() ? "{\"items\": []}" : answer.text());
            List<ObjectId> wanted = query.wanted();
            (found.has("items") ? JsonNodes.values(found.get("items")) : Stream.of(found))
                    .forEach(object -> keep(object, wanted));
            wanted.forEach(scope ->
                    whyUnread(scope, answer).ifPresentOrElse(why -> unread.put(scope, why), () -> read.add(scope)));
        });
        if (!again.isEmpty()) {
            ask(again);
        }
    }

    /** A kind that the cluster lacks has no objects. */
    private Answer get(Query query) {
        ObjectId first = query.scopes.get(0);
        List<String> resources = query.scopes.stream()
                .flatMap(scope -> resourceOf(scope).stream())
                .filter(resource -> readsSecrets || !resource.isSecret())
                .map(resource -> resource.inVersion(resource.apiVersion()))
                .distinct()
                .toList();
        if (resources.isEmpty()) {
            return new Answer(0, "", List.of());
        }
        return first.name().isEmpty()
                ? kubectl.list(first.namespace(), "", resources)
                : kubectl.getNamed(
                        first.namespace(),
                        resources.get(0),
                        query.scopes.stream().map(ObjectId::name).toList());
    }

    private Optional<String> whyUnread(ObjectId scope, Answer answer) {
        ApiResource resource = resourceOf(scope).orElse(null);
        if (resource == null || objects.containsKey(scope)) {
            return Optional.empty();
        }
        if (resource.isSecret() && !readsSecrets) {
            return Optional.of(AdmissionObjects.LEFT_OUT);
        }
        if (answer.forbidden().contains(resource.qualified())) {
            return Optional.of("this account may not read");
        }
        return answer.exitCode() == 0 || answer.isOnlyForbidden()
                ? Optional.empty()
                : Optional.of("the server fails to give");
    }

    private void keep(JsonNode object, List<ObjectId> wanted) {
        ObjectId id = ObjectId.of(Target.of(object));
        if (wanted.contains(id)
                || Stream.of(id.namespace(), "")
                        .anyMatch(namespace -> wanted.contains(new ObjectId(id.group(), id.kind(), namespace, "")))) {
            // Only a namespace's owners count, and a webhook is never called. Its address may hold a token.
            if (!id.kind().equals("Namespace")) {
                object.withObject("/metadata").remove("managedFields");
            }
            if (object.at("/metadata/annotations") instanceof ObjectNode annotations) {
                annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
            }
            if (AdmissionKinds.WEBHOOKS.contains(new ObjectId(id.group(), id.kind(), "", ""))) {
                object.path("webhooks").forEach(webhook -> ((ObjectNode) webhook).putObject("clientConfig"));
            }
            objects.put(id, object);
        }
    }

    private Optional<ApiResource> resourceOf(ObjectId scope) {
        return discovery.find(new Target(scope.group() + "/", scope.kind(), "", ""));
    }
}
