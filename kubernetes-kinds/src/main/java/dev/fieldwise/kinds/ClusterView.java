package dev.fieldwise.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The other objects of a cluster, as far as they are known. A rule that needs one which is not known says so, and refuses
 * nothing. A view must be thread-safe, and nobody changes the objects that it gives. They need not have their defaults.
 */
@FunctionalInterface
public interface ClusterView {
    /** The view that knows nothing. */
    ClusterView UNKNOWN = (apiVersion, kind, namespace) -> new Unknown<>("the cluster's other objects are not known");

    /** What a view answers. */
    sealed interface Lookup<T> {
        /** What is known to be there. */
        default Optional<T> known() {
            return this instanceof Found<T> found
                    ? Optional.of(found.value)
                    : this instanceof Partial<T> partial ? Optional.of(partial.value) : Optional.empty();
        }

        /** The same answer with another value. */
        default <R> Lookup<R> map(Function<T, R> change) {
            if (this instanceof Found<T> found) {
                return new Found<>(change.apply(found.value));
            }
            if (this instanceof Partial<T> partial) {
                return new Partial<>(change.apply(partial.value), partial.reason);
            }
            return this instanceof Unknown<T> unknown ? new Unknown<>(unknown.reason) : new Absent<>();
        }
    }

    /** It is there. A list is whole, and may be empty. */
    record Found<T>(T value) implements Lookup<T> {}

    /** It is certainly not there. */
    record Absent<T>() implements Lookup<T> {}

    /** There may be more than the answer has. */
    sealed interface Incomplete<T> extends Lookup<T> {
        /** Why, as a clause that names what is not known. */
        String reason();
    }

    /** It was not looked for, or could not be read. */
    record Unknown<T>(String reason) implements Incomplete<T> {}

    /** A list has these objects, and perhaps others. */
    record Partial<T>(T value, String reason) implements Incomplete<T> {}

    /**
     * All objects of a kind, or {@link Absent} if the cluster has no such kind.
     *
     * @param namespace the empty string for all, and for a cluster-scoped kind
     */
    Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace);

    /** One object. Unless a view knows better, it is looked for in the list. */
    default Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        Lookup<List<JsonNode>> all = list(apiVersion, kind, namespace);
        for (JsonNode object : all.known().orElse(List.of())) {
            if (object.path("metadata").path("name").asText().equals(name)) {
                return new Found<>(object);
            }
        }
        return all instanceof Incomplete<List<JsonNode>> gap ? new Unknown<>(gap.reason()) : new Absent<>();
    }

    /**
     * Whether it is meant to know the whole cluster, so that admission reports what it does not know as not checked. A view
     * of some files is not.
     */
    default boolean isOfWholeCluster() {
        return true;
    }

    /** The view of a cluster that has these objects and no others. One that names no namespace is in {@code default}. */
    static ClusterView of(Collection<? extends JsonNode> objects) {
        return new ListedObjects(objects, true);
    }

    /** The view of a cluster that has these objects, and perhaps any other. That it lacks one is no diagnostic. */
    static ClusterView including(Collection<? extends JsonNode> objects) {
        return new ListedObjects(objects, false);
    }
}
