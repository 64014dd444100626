package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.model.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the probes saw of one field of one definition, and what follows from it. */
final class FieldFact {
    private final Map<String, Set<JsonNode>> unsetByKind = new TreeMap<>();
    private @Nullable Schema schema;
    private @Nullable JsonNode afterZero;
    private boolean byRule;

    /** The field was left out at a site in this kind, and came back so. */
    void unset(String kind, Schema declared, JsonNode value) {
        schema = declared;
        unsetByKind.computeIfAbsent(kind, unused -> new HashSet<>()).add(value);
    }

    /** The field was set to zero, and came back so. */
    void zero(JsonNode value) {
        afterZero = afterZero == null ? value : afterZero;
    }

    void byRule() {
        byRule = true;
    }

    /** Adds the field to its definition's line of the table, whose format {@code FieldTable} describes. */
    void addTo(ObjectNode line, String field) {
        if (schema == null || afterZero == null) {
            return;
        }
        Set<JsonNode> unset = unsetByKind.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        String presence = presence(schema, afterZero, unset);
        line.withArrayProperty(presence).add(field);

        List<JsonNode> defaults = unset.stream()
                .filter(value -> !value.isMissingNode() && !value.isNull())
                .toList();
        boolean varies = defaults.size() > 1 || unsetByKind.values().stream().anyMatch(values -> values.size() > 1);
        boolean isClock = schema.definitionName().endsWith("Time");
        if (!presence.equals("always") && !defaults.isEmpty() && !varies && !isClock) {
            line.withObjectProperty("defaults").set(field, defaults.get(0));
            if (unset.size() > 1) {
                ArrayNode kinds = line.withObjectProperty("onlyIn").putArray(field);
                unsetByKind.keySet().stream()
                        .filter(kind -> unsetByKind.getOrDefault(kind, Set.of()).containsAll(defaults))
                        .forEach(kinds::add);
            }
        }
        if (byRule || (varies && !presence.equals("always"))) {
            line.withArrayProperty("byRule").add(field);
        }
    }

    private static String presence(Schema schema, JsonNode afterZero, Set<JsonNode> unset) {
        if (unset.contains(NullNode.getInstance())) {
            return "nullWhenUnset";
        }
        boolean alwaysThere = !unset.contains(MissingNode.getInstance());
        if (RecordPlace.isRecord(schema)) {
            return alwaysThere && schema.defaultValue() != null ? "always" : "keepsZero";
        }
        JsonNode zero = Samples.zero(schema);
        if (!JsonValues.equal(afterZero, zero) && !afterZero.equals(TextNode.valueOf("0"))) {
            return "dropsZero";
        }
        // A zero that is always there may also be the default of an optional field, which publishes none.
        boolean isPlainValue = schema.defaultValue() != null || schema.reference() != null;
        return alwaysThere && unset.equals(Set.of(afterZero)) && isPlainValue ? "always" : "keepsZero";
    }
}
