package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.rules.Labels;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import java.util.List;
import java.util.Optional;

/** The annotation in which kubectl keeps the manifest that it applied last. */
final class LastApplied {
    static final String KEY = "kubectl.kubernetes.io/last-applied-configuration";
    static final FieldPath PATH = FieldPath.of("metadata", "annotations", KEY);

    /** The one field manager for which the server reads and rewrites the annotation. */
    static final String KUBECTL = "kubectl";

    private LastApplied() {}

    /** The annotation's text, or the empty string. */
    static String textOf(JsonNode object) {
        return Members.text(object.path("metadata").path("annotations"), KEY);
    }

    /**
     * The manifest in the annotation, if there is one.
     *
     * @throws RefusedException if it is not a JSON map
     */
    static Optional<ObjectNode> of(JsonNode live) {
        if (textOf(live).isEmpty()) {
            return Optional.empty();
        }
        try {
            if (JsonText.parse(textOf(live)) instanceof ObjectNode manifest) {
                return Optional.of(manifest);
            }
        } catch (IllegalArgumentException notJson) {
            // refused below
        }
        throw new RefusedException(
                RefusedException.BAD_REQUEST,
                Subject.LIVE,
                List.of(new Problem(PATH, "this is not a manifest in JSON")));
    }

    /** The managers that own the annotation by this operation. */
    static List<String> holders(JsonNode object, Owner.Operation operation) {
        return ManagedFields.read(object).stream()
                .filter(entry ->
                        entry.owner().operation() == operation && entry.fields().contains(PATH))
                .map(entry -> entry.owner().manager())
                .distinct()
                .toList();
    }

    /** A copy of a manifest as kubectl sends it: with a namespace, and with itself in the annotation. */
    static ObjectNode annotated(JsonNode manifest, String namespace) {
        ObjectNode wanted = manifest.deepCopy();
        ObjectNode metadata = Members.metadata(wanted);
        if (namespace.isEmpty()) {
            metadata.remove("namespace");
        } else if (Members.text(metadata, "namespace").isEmpty()) {
            metadata.put("namespace", namespace);
        }
        if (metadata.hasNonNull("annotations") && !metadata.path("annotations").isObject()) {
            throw new RefusedException(RefusedException.BAD_REQUEST, "expected a map", "metadata", "annotations");
        }
        ObjectNode annotations = metadata.withObjectProperty("annotations").without(KEY);
        annotations.properties().stream()
                .filter(each -> each.getValue().isNull())
                .forEach(each -> each.setValue(TextNode.valueOf("")));
        annotations.put(KEY, print(wanted));
        return wanted;
    }

    /** Rewrites the annotation, if the object has it, so that a later client-side apply still works. */
    static void refresh(ObjectNode object, JsonNode config) {
        if (textOf(object).isEmpty()) {
            return;
        }
        JsonNode manifest = config.deepCopy();
        if (manifest.at("/metadata/annotations") instanceof ObjectNode own) {
            own.remove(KEY);
        }
        ObjectNode annotations =
                Members.metadata(object).withObjectProperty("annotations").put(KEY, print(manifest));
        if (Labels.bytesOf(annotations) > Labels.ANNOTATION_BYTES) {
            annotations.remove(KEY);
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

    private static String print(JsonNode manifest) {
        return CompactJson.KUBERNETES.print(manifest) + "\n";
    }
}
