package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.List;
import java.util.function.Consumer;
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
        BadInputException.throwIfAny(documents.stream()
                .flatMap(document -> faults(document).map(fault -> positionOf(fault, document) + ": " + fault))
                .toList());
        return documents.stream()
                .map(document -> new Manifest(document, Target.of(document.value())))
                .toList();
    }

    public JsonNode value() {
        return document.value();
    }

    public void warnIfUntracked(Consumer<Finding> findings) {
        if (!value().path("metadata").has("managedFields")
                && !document.position().source().equals(ClusterState.SOURCE)) {
            findings.accept(
                    Finding.of(
                            Code.UNKNOWN_OWNERS,
                            document.position().source()
                                    + " lacks managedFields, so owners are unknown; get it with kubectl's --show-managed-fields"));
        }
    }

    /** Why a document does not say what it is. */
    public static Stream<Problem> faults(Document document) {
        JsonNode value = document.value();
        if (!value.isObject()) {
            return Stream.of(
                    new Problem(FieldPath.ROOT, "expected a Kubernetes object, got " + JsonValues.describe(value)));
        }
        return Stream.of("/apiVersion", "/kind", "/metadata/name", "/metadata/namespace")
                .flatMap(field -> {
                    JsonNode text = value.at(field);
                    FieldPath path = FieldPath.parse(field.replace('/', '.'));
                    if (!text.asText("").isEmpty() || text.isContainerNode()) {
                        return text.isTextual()
                                ? Stream.empty()
                                : Stream.of(new Problem(path, "expected a string, got " + JsonValues.describe(text)));
                    }
                    boolean isGenerated =
                            field.endsWith("/name") && value.path("metadata").has("generateName");
                    return field.endsWith("namespace")
                            ? Stream.empty()
                            : Stream.of(new Problem(
                                    path,
                                    "a value is required"
                                            + (isGenerated ? "; generateName serves only to create" : "")));
                });
    }

    /** Where one of those faults is, or would be. */
    public static Position positionOf(Problem fault, Document document) {
        return fault.path().isRoot()
                ? document.position()
                : document.position(JsonPointer.compile(fault.path().toString().replace('.', '/')));
    }
}
