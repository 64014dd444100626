package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.cluster.Discovery.ApiResource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.AdmissionObjects;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the objects that admission goes by, for some manifests. */
final class AdmissionReader {
    /** For more namespaces than this, one list of the whole cluster is quicker than a request for each. */
    private static final int FEW = 3;

    private static final ObjectId NAMESPACES = new ObjectId("", "Namespace", "", "");

    private final ApiProxy api;
    private final Discovery discovery;
    private final boolean readsSecrets;
    private final Set<String> namespaces;
    private final Map<ObjectId, JsonNode> objects = new LinkedHashMap<>();
    private final Set<ObjectId> read = new LinkedHashSet<>();
    private final Map<ObjectId, String> unread = new LinkedHashMap<>();

    /**
     * One request, for a whole kind or one object.
     *
     * @param narrower what it stands in for, if it asks for more than is wanted
     */
    private record Query(ObjectId scope, List<ObjectId> narrower) {
        Query(ObjectId scope) {
            this(scope, List.of());
        }

        List<ObjectId> wanted() {
            return narrower.isEmpty() ? List.of(scope) : narrower;
        }
    }

    /** @param namespaces those that the manifests are in or define */
    AdmissionReader(ApiProxy api, Discovery discovery, boolean readsSecrets, Set<String> namespaces) {
        this.api = api;
        this.discovery = discovery;
        this.readsSecrets = readsSecrets;
        this.namespaces = namespaces;
    }

    AdmissionObjects readFor(List<JsonNode> manifests) {
        List<ObjectId> ofCluster = Stream.of(AdmissionKinds.POLICIES, AdmissionKinds.WEBHOOKS, AdmissionKinds.CLASSES)
                .flatMap(List::stream)
                .toList();
        discovery.lookUp(ofCluster.stream().map(ObjectId::group));
        ask(Stream.of(
                        ofCluster.stream().map(Query::new),
                        atOnce(NAMESPACES, name -> new ObjectId("", "Namespace", "", name)),
                        AdmissionKinds.IN_NAMESPACES.stream().flatMap(kind -> inEachNamespace(kind, "")))
                .flatMap(queries -> queries)
                .toList());
        List<JsonNode> known =
                Stream.concat(objects.values().stream(), manifests.stream()).toList();
        ask(Stream.concat(parameters(known), podsUnderNewLevels(manifests))
                .distinct()
                .toList());
        return new AdmissionObjects(List.copyOf(objects.values()), read, unread);
    }

    private Stream<Query> inEachNamespace(ObjectId kind, String name) {
        return atOnce(kind, namespace -> new ObjectId(kind.group(), kind.kind(), namespace, name));
    }

    private Stream<Query> atOnce(ObjectId kind, Function<String, ObjectId> forNamespace) {
        List<ObjectId> parts = namespaces.stream().map(forNamespace).toList();
        return parts.size() > FEW
                ? Stream.of(new Query(kind, parts))
                : parts.stream().map(Query::new);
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
                ? inEachNamespace(new ObjectId(scope.group(), scope.kind(), "", ""), scope.name())
                : Stream.of(new Query(scope));
    }

    /** A cluster warns of the Pods that break a namespace's new level of Pod Security. */
    private Stream<Query> podsUnderNewLevels(List<JsonNode> manifests) {
        return manifests.stream()
                .filter(manifest -> Target.of(manifest).kind().equals("Namespace"))
                .filter(manifest -> {
                    JsonNode live = objects.get(ObjectId.of(Target.of(manifest).inNamespace("")));
                    return live != null && !enforcedLevel(live).equals(enforcedLevel(manifest));
                })
                .map(manifest ->
                        new Query(new ObjectId("", "Pod", Target.of(manifest).name(), "")));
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
        Map<Query, String> paths = new LinkedHashMap<>();
        for (Query query : queries) {
            Optional<ApiResource> resource = resourceOf(query.scope);
            if (resource.isEmpty()) {
                // A kind that the cluster lacks has no objects.
                read.addAll(query.wanted());
            } else if (resource.get().isSecret() && !readsSecrets) {
                query.wanted().forEach(scope -> unread.put(scope, AdmissionObjects.LEFT_OUT));
            } else {
                paths.put(query, resource.get().path(query.scope.namespace(), query.scope.name()));
            }
        }
        List<Query> again = new ArrayList<>();
        api.forEach(
                        paths.entrySet(),
                        each -> each.getKey().scope.name().isEmpty()
                                ? api.list(each.getValue(), "")
                                : api.get(each.getValue()))
                .forEach((each, answer) -> {
                    Query query = each.getKey();
                    if (answer.isOk()
                            || (answer.isMissing() && !query.scope.name().isEmpty())) {
                        answer.objects().forEach(object -> keep(object, query.wanted()));
                        read.addAll(query.wanted());
                    } else if (query.narrower.isEmpty()) {
                        unread.put(
                                query.scope,
                                answer.isForbidden() ? "this account may not read" : "the server fails to give");
                    } else {
                        query.narrower.forEach(scope -> again.add(new Query(scope)));
                    }
                });
        if (!again.isEmpty()) {
            ask(again);
        }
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
