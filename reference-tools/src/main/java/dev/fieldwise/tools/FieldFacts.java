package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** All that the probes saw, on its way to the table that {@code apply-handler} bundles. */
final class FieldFacts {
    static final String FILE =
            "apply-handler/src/main/resources/dev/fieldwise/handler/internal/model/kubernetes-fields.tsv";

    private final Map<String, Map<String, FieldFact>> byDefinition = new TreeMap<>();

    FieldFact of(String definition, String field) {
        return byDefinition
                .computeIfAbsent(definition, unused -> new TreeMap<>())
                .computeIfAbsent(field, unused -> new FieldFact());
    }

    /** The table, for a run in which these kinds had a sample. */
    String table(Collection<String> coveredKinds) {
        ArrayNode covered = JsonNodeFactory.instance.arrayNode();
        new TreeSet<>(coveredKinds).forEach(covered::add);
        StringBuilder text = new StringBuilder("covered\t" + CompactJson.READABLE.print(covered) + "\n");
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
