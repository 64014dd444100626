package dev.fieldwise.kinds.internal.strategy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import java.util.List;
import java.util.Set;

/**
 * All that Kubernetes does to the objects of one kind, in the order of a write. Constant defaults are not here, but in the
 * learned table.
 */
public interface Strategy {
    default Traits traits() {
        return Traits.USUAL;
    }

    /** The names of those that it is written through, beside {@code status} and {@code scale}. */
    default List<String> subresources(Features features) {
        return List.of();
    }

    /** Reshapes an object for another version. By default it only loses what that version lacks. */
    default void convert(ObjectNode object, String apiVersion) {}

    /** The version that a request is defaulted in, if it is not its own. */
    default String defaultedIn(String apiVersion, Features features) {
        return apiVersion;
    }

    /** The defaults that depend on other fields. They are filled in on every read and write, after the constant ones. */
    default void fillDefaults(Draft object) {}

    /** The constant defaults that {@link #fillDefaults} must find unset, and fills itself, each as {@code batch.v1.JobSpec.parallelism}. */
    default Set<String> constantsThatItFills() {
        return Set.of();
    }

    /** Drops the fields of features that are off, on every write. */
    default void dropDisabledFields(DisabledFields object) {}

    /** What stock admission and storage change on a creation or an update. Nobody comes to own it. The field is the same object, for comparing. */
    default void prepare(PendingWrite write, Field object) {}

    /** The same for a write to the status. */
    default void prepareStatus(PendingWrite write, Features features) {}

    /** In place of {@link Trait#GENERATIONS}, for a kind that counts them only on some servers. */
    default boolean hasGenerations(Features features) {
        return false;
    }

    /** Whether a write to the object itself stores and owns the status, though that has an endpoint of its own. */
    default boolean takesStatus(Features features) {
        return false;
    }

    /** Whether an update counts the generation up. */
    default boolean advancesGeneration(Field object) {
        return !object.changedExcept("metadata", "status").isEmpty();
    }

    /** Whether the server takes this write for a change even if it stores the same object again. */
    default boolean alwaysDiffers(PendingWrite write) {
        return false;
    }

    /** The rules for all metadata. They come first, and on every write. */
    default void validateMetadata(Field metadata) {
        ObjectMetas.validate(metadata, Names.PATH_SEGMENT);
    }

    /** Checks the name of a new object for more than its {@link Traits#nameFormat}. */
    default void validateName(Field name) {}

    /** Checks a creation, and also an update. */
    default void validate(Field object) {}

    /** What is checked beside that on an update. */
    default void validateUpdate(Field object) {}

    /** The rules that depend on how the cluster is set up. They see only an object that is otherwise valid. */
    default void validateAgainst(ClusterFacts cluster, Field object) {}

    /** The same for those that depend on its other objects. */
    default void validateAmong(ClusterView others, Field object) {}

    /** Checks what the server allocates, which it does before it validates. Returns whether it would go on. */
    default boolean validateAllocation(ClusterFacts cluster, Field object, boolean isDryRun) {
        return true;
    }

    /** All that is checked on a write to the status, apart from the metadata. */
    default void validateStatus(Field object) {}

    /** What the server warns of in a valid creation or update. */
    default void warn(Field object) {}

    /** What it warns of only in a creation, and in an update that {@link #advancesGeneration}. */
    default void warnOfGeneration(Field object) {}

    /** All that it warns of in a valid write to the status. */
    default void warnOfStatus(Field object) {}

    /** For a kind whose {@link Traits#unownedThroughStatus} hold only on some servers. */
    default List<String> unownedThroughStatus(Features features) {
        return traits().unownedThroughStatus();
    }

    /** Pointers to what a write through one of its {@link #subresources} does not track. */
    default List<String> unownedThrough(String subresource) {
        return List.of();
    }

    /** Restores what such a write does not take from the request. */
    default void prepareThrough(String subresource, PendingWrite write, Features features) {}

    /** All that is checked on such a write, apart from the metadata. */
    default void validateThrough(String subresource, Field object) {}
}
