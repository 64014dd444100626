package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A document that is a Kubernetes object. */
public record Manifest(Document document, Target target) {
    /** Where kubectl keeps the config that it applied last. */
    public static final FieldPath LAST_APPLIED =
            FieldPath.of("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration");

    /**
     * The documents as objects.
     *
     * @throws BadInputException naming every one that does not say what it is
     */
    public static List<Manifest> allOf(List<Document> documents) {
        List<Manifest> objects = documents.stream().map(Manifest::new).toList();
        BadInputException.throwIfAny(objects.stream()
                .flatMap(object -> object.faults().stream())
                .map(fault -> fault.position() + ": " + fault.diagnostic())
                .toList());
        return objects;
    }

    public Manifest(Document document) {
        this(document, Target.of(document.value()));
    }

    public JsonNode value() {
        return document.value();
    }

    /** What to say of a file whose objects have no managedFields. */
    public static String lackOfOwners(String source, String consequence) {
        return source + " lacks managedFields, so owners are unknown" + consequence
                + "; get it with kubectl's --show-managed-fields";
    }

    public String source() {
        return document.position().source();
    }

    /** Why the document does not say what it is. */
    public List<Finding> faults() {
        if (!value().isObject()) {
            return List.of(
                    refusal(FieldPath.ROOT, "", "expected a Kubernetes object, got " + JsonValues.describe(value())));
        }
        return Stream.of("/apiVersion", "/kind", "/metadata/name", "/metadata/namespace")
                .flatMap(field -> faultAt(field).stream()
                        .map(fault -> refusal(FieldPath.parse(field.replace('/', '.')), field, fault)))
                .toList();
    }

    private Optional<String> faultAt(String field) {
        JsonNode text = value().at(field);
        if (!text.asText("").isEmpty() || text.isContainerNode()) {
            return text.isTextual()
                    ? Optional.empty()
                    : Optional.of("expected a string, got " + JsonValues.describe(text));
        }
        boolean isGenerated =
                field.endsWith("/name") && value().path("metadata").has("generateName");
        return field.endsWith("namespace")
                ? Optional.empty()
                : Optional.of("a value is required" + (isGenerated ? "; generateName serves only to create" : ""));
    }

    /** A refusal at a JSON Pointer's place in the file. */
    public Finding refusal(FieldPath path, String pointer, String message) {
        return new Finding(
                Diagnostic.of(Code.INVALID_OBJECT, path, message),
                document.position(JsonPointer.compile(pointer)),
                target);
    }
}
