package dev.fieldwise.handler.internal.kubectl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;

/** The annotation in which kubectl keeps the manifest that it applied last. */
public final class LastAppliedAnnotation {
    public static final String KEY = "kubectl.kubernetes.io/last-applied-configuration";
    public static final FieldPath PATH = FieldPath.of("metadata", "annotations", KEY);

    /** The default field manager of a server-side apply. */
    public static final String KUBECTL = "kubectl";

    private LastAppliedAnnotation() {}

    /** The annotation's text, or the empty string. */
    public static String textOf(JsonNode object) {
        return Members.text(object.path("metadata").path("annotations"), KEY);
    }

    /** The managers that own the annotation by this operation. */
    public static List<String> holders(JsonNode object, Owner.Operation operation) {
        return ManagedFields.read(object).stream()
                .filter(entry ->
                        entry.owner().operation() == operation && entry.fields().contains(PATH))
                .map(entry -> entry.owner().manager())
                .distinct()
                .toList();
    }

    /** A manifest as the annotation's text. */
    public static String print(JsonNode manifest) {
        return CompactJson.KUBERNETES.print(manifest) + "\n";
    }
}
