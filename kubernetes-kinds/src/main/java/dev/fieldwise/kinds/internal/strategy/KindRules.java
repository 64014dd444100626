package dev.fieldwise.kinds.internal.strategy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.merge.FieldManagerBuilder;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the API server does to the objects of one kind, beside merging and tracking ownership. */
public interface KindRules {
    Kind kind();

    /** Tells a field manager about the kind's versions, and what the endpoint ignores. */
    FieldManagerBuilder fieldManager(KindVersion version, boolean throughStatus);

    /** The rules for a write through a subresource such as {@code resize}, if the kind has one of that name. */
    default Optional<KindRules> through(String subresource) {
        return Optional.empty();
    }

    /** A copy of the object as the server decodes it: cleaned and defaulted. */
    ObjectNode decode(JsonNode object, KindVersion version, Place root);

    /** What the server makes of a merged object before it validates it. It may change and return its argument. */
    ObjectNode decodeMerged(ObjectNode merged, KindVersion version, Place root);

    /** A copy of the object as a read in the given version would return it, once it is stored. It may share its managedFields. */
    ObjectNode stored(JsonNode object, KindVersion version, Place root);

    /** A copy of an object in another version, with no default added. */
    ObjectNode converted(JsonNode object, KindVersion version, Place root);

    /** What storage may do to an object that is written in this version, and that {@link #stored} does not show. */
    default Optional<Diagnostic> unseenInStorage(KindVersion version) {
        return Optional.empty();
    }

    /** Like {@link #stored}, for an object in that version, which it may change and return. */
    default ObjectNode store(ObjectNode object, KindVersion version, Place root) {
        return stored(object, version, root);
    }

    /** Changes the new object as stock admission does, and restores what the endpoint does not take from a request. It warns of each gated field that it drops, and of what it fills in from a deprecated one. */
    void prepare(PendingWrite write, Consumer<Diagnostic> warnings);

    /** Checks the metadata, and what the schema of a custom kind says. */
    void validate(PendingWrite write, Place root);

    /** Runs the schema's CEL rules, unless {@link #validate} has found a fault that stops them. Their messages may quote values. */
    default void validateByCel(PendingWrite write, Place root, boolean mayQuote) {}

    /** Checks the rules that Kubernetes has for this very kind. A user may take these for warnings. */
    void validateByStrategy(PendingWrite write, ClusterView others, Place root);

    /** Remarks on what the server warns of, in an object that is valid. */
    void warn(PendingWrite write, Place root);

    /** Whether the server takes two objects for equal when it decides if a write changes more than times. */
    boolean isSame(PendingWrite write, JsonNode object, JsonNode other);

    /** The config with the live object's spellings of the same values, or null if one of its values plainly differs. */
    default @Nullable JsonNode speltAs(JsonNode live, JsonNode config, KindVersion version) {
        return config;
    }

    /** Whether the storage version is not known, and may be one with fields or defaults that this version lacks. */
    default boolean mayBeStoredWithMore(KindVersion version) {
        return false;
    }

    /** Whether the request holds something that storage loses, so that the server takes every such write for a change. */
    default boolean alwaysDiffers(PendingWrite write) {
        return false;
    }

    /** Whether an object must have a name. */
    default boolean needsName() {
        return true;
    }

    /** Whether a PUT creates an object that is not there. */
    boolean createsOnUpdate();

    /** Whether objects count the changes of their spec. */
    boolean hasGenerations();
}
