package dev.fieldwise.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Kind;
import java.util.Collection;
import java.util.List;

/**
 * The other objects of a cluster, as far as they are known. A rule that needs one which is not known says so, and refuses
 * nothing. A view must be thread-safe, and nobody changes the objects that it gives.
 */
@FunctionalInterface
public interface ClusterView {
    /** The view that knows nothing. */
    ClusterView UNKNOWN = (apiVersion, kind, namespace) -> new Unknown<>("the cluster's other objects are not known");

    /** What a view answers. */
    sealed interface Lookup<T> {}

    /** It is there. A list may be empty. */
    record Found<T>(T value) implements Lookup<T> {}

    /** It is certainly not there. */
    record Absent<T>() implements Lookup<T> {}

    /** It was not looked for, or could not be read. */
    record Unknown<T>(String reason) implements Lookup<T> {}

    /**
     * All objects of a kind, or {@link Absent} if the cluster has no such kind.
     *
     * @param namespace the empty string for all, and for a cluster-scoped kind
     */
    Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace);

    /** One object. Unless a view knows better, it is looked for in the list. */
    default Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        Lookup<List<JsonNode>> all = list(apiVersion, kind, namespace);
        if (all instanceof Found<List<JsonNode>> found) {
            return found.value().stream()
                    .filter(object -> object.at("/metadata/name").asText().equals(name))
                    .findFirst()
                    .<Lookup<JsonNode>>map(Found::new)
                    .orElseGet(Absent::new);
        }
        return all instanceof Unknown<List<JsonNode>> unknown ? new Unknown<>(unknown.reason()) : new Absent<>();
    }

    /** The view of a cluster that has these objects and no others. Each is given in the version that it has. */
    static ClusterView of(Collection<? extends JsonNode> objects) {
        List<JsonNode> all = List.copyOf(objects);
        return (apiVersion, kind, namespace) -> new Found<>(all.stream()
                .filter(object -> object.path("kind").asText().equals(kind)
                        && Kind.groupOf(object.path("apiVersion").asText()).equals(Kind.groupOf(apiVersion))
                        && (namespace.isEmpty()
                                || object.at("/metadata/namespace").asText().equals(namespace)))
                .toList());
    }
}
