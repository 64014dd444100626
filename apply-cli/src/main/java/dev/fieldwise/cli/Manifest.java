package dev.fieldwise.cli;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.yaml.Document;
import java.util.List;
import java.util.stream.Stream;

/** A document that is a Kubernetes object. */
record Manifest(Document document, Target target) {
    /**
     * The documents as objects.
     *
     * @throws BadInputException naming every one that does not say what it is
     */
    static List<Manifest> allOf(List<Document> documents) {
        List<String> errors = documents.stream().flatMap(Manifest::errors).toList();
        if (!errors.isEmpty()) {
            throw new BadInputException(String.join("\n", errors));
        }
        return documents.stream()
                .map(document -> new Manifest(document, Target.of(document.value())))
                .toList();
    }

    JsonNode value() {
        return document.value();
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
