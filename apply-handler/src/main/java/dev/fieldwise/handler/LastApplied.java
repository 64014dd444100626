package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.kubectl.LastAppliedAnnotation;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Labels;
import java.util.List;
import java.util.Optional;

/** What the server itself does with kubectl's last-applied annotation. */
final class LastApplied {
    /** The one field manager for which the server reads and rewrites the annotation. */
    static final String KUBECTL = LastAppliedAnnotation.KUBECTL;

    private LastApplied() {}

    /**
     * The manifest in the annotation, if there is one.
     *
     * @throws RefusedException if it is not a JSON map
     */
    static Optional<ObjectNode> of(JsonNode live) {
        if (LastAppliedAnnotation.textOf(live).isEmpty()) {
            return Optional.empty();
        }
        try {
            if (JsonText.parse(LastAppliedAnnotation.textOf(live)) instanceof ObjectNode manifest) {
                return Optional.of(manifest);
            }
        } catch (IllegalArgumentException notJson) {
            // refused below
        }
        throw new RefusedException(
                RefusedException.BAD_REQUEST,
                Subject.LIVE,
                List.of(new Problem(LastAppliedAnnotation.PATH, "this is not a manifest in JSON")));
    }

    /** Rewrites the annotation, if the object has it, so that a later client-side apply still works. */
    static void refresh(ObjectNode object, JsonNode config) {
        if (LastAppliedAnnotation.textOf(object).isEmpty()) {
            return;
        }
        JsonNode manifest = config.deepCopy();
        if (manifest.at("/metadata/annotations") instanceof ObjectNode own) {
            own.remove(LastAppliedAnnotation.KEY);
        }
        ObjectNode annotations = Members.metadata(object)
                .withObjectProperty("annotations")
                .put(LastAppliedAnnotation.KEY, LastAppliedAnnotation.print(manifest));
        if (Labels.bytesOf(annotations) > Labels.ANNOTATION_BYTES) {
            annotations.remove(LastAppliedAnnotation.KEY);
        }
    }

    /** The fields of the annotation's manifest that live still holds as they were applied. */
    static FieldSet unchangedFields(ObjectNode live, Topology topology) {
        try {
            Optional<ObjectNode> manifest =
                    of(live).filter(last -> last.path("apiVersion").equals(live.path("apiVersion")));
            if (manifest.isEmpty()) {
                return FieldSet.EMPTY;
            }
            // Taken as configs, neither may hold duplicates.
            ObjectNode nothing = live.objectNode();
            Comparison drift = topology.compare(topology.merge(nothing, manifest.get()), topology.merge(nothing, live));
            return topology.fieldsOf(manifest.get())
                    .minus(drift.modified())
                    .minus(drift.added())
                    .minus(drift.removed());
        } catch (InvalidObjectException | RefusedException unusable) {
            return FieldSet.EMPTY;
        }
    }
}
