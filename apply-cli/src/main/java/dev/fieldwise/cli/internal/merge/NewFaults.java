package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that are each valid can add up to an object that is not, as when both sides add a port of one name. */
final class NewFaults {
    private NewFaults() {}

    static List<String> in(List<Document> merged, List<Document> inputs, Schemas schemas) {
        ApplyHandler handler = ApplyHandler.of(schemas);
        Set<JsonNode> known = inputs.stream().map(Document::value).collect(Collectors.toSet());
        List<String> faults = new ArrayList<>(merged.stream()
                .filter(document -> !known.contains(document.value()))
                .flatMap(document -> faultsOf(document, handler))
                .toList());
        if (!faults.isEmpty()) {
            faults.removeAll(inputs.stream()
                    .flatMap(document -> faultsOf(document, handler))
                    .collect(Collectors.toSet()));
        }
        return faults;
    }

    private static Stream<String> faultsOf(Document document, ApplyHandler handler) {
        try {
            return handler.validate(document.value()).stream()
                    .map(problem -> Target.of(document.value()).kind() + ": " + problem);
        } catch (RefusedException notAnObject) {
            return Stream.empty();
        }
    }
}
