package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import java.util.Map;
import java.util.TreeMap;

/** All that the probes saw, on its way to the table that {@code kubernetes-kinds} bundles. */
final class FieldFacts {

    private final Map<String, Map<String, FieldFact>> byDefinition = new TreeMap<>();

    FieldFact of(String definition, String field) {
        return byDefinition
                .computeIfAbsent(definition, unused -> new TreeMap<>())
                .computeIfAbsent(field, unused -> new FieldFact());
    }

    String table() {
        StringBuilder text = new StringBuilder();
        byDefinition.forEach((definition, fields) -> {
            ObjectNode line = JsonNodeFactory.instance.objectNode();
            fields.forEach((field, fact) -> fact.addTo(line, field));
            if (!line.isEmpty()) {
                text.append(definition)
                        .append('\t')
                        .append(CompactJson.READABLE.print(line))
                        .append('\n');
            }
        });
        return text.toString();
    }
}
