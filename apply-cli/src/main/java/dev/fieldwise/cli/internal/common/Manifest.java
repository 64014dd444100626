package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.yaml.Document;
import java.util.List;
import java.util.stream.Stream;

/** A document that is a Kubernetes object. */
public record Manifest(Document document, Target target) {
    /**
     * The documents as objects.
     *
     * @throws BadInputException naming every one that does not say what it is
     */
    public static List<Manifest> allOf(List<Document> documents) {
        BadInputException.throwIfAny(
                documents.stream().flatMap(Manifest::errors).toList());
        return documents.stream()
                .map(document -> new Manifest(document, Target.of(document.value())))
                .toList();
    }

    public JsonNode value() {
        return document.value();
    }

    public void warnIfUntracked(Console console) {
        if (!value().path("metadata").has("managedFields") && !document.position().source().equals(ClusterState.SOURCE)) {
            console.warn(document.position().source()
                    + " lacks managedFields, so owners are unknown; get it with kubectl's --show-managed-fields");
        }
    }

    private static Stream<String> errors(Document document) {
        JsonNode value = document.value();
        if (!value.isObject()) {
            return Stream.of(document.position() + ": expected a Kubernetes object, got " + JsonValues.describe(value));
        }
        return Stream.of("/apiVersion", "/kind", "/metadata/name", "/metadata/namespace")
                .map(JsonPointer::compile)
                .flatMap(field -> {
                    JsonNode text = value.at(field);
                    String place =
                            document.position(field) + ": " + field.toString().replace('/', '.');
                    if (!text.asText("").isEmpty() || text.isContainerNode()) {
                        return text.isTextual()
                                ? Stream.empty()
                                : Stream.of(place + ": expected a string, got " + JsonValues.describe(text));
                    }
                    return field.toString().endsWith("namespace")
                            ? Stream.empty()
                            : Stream.of(place + ": a value is required");
                });
    }
}
