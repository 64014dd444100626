package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code tools/learn fields} found out from a real server. Each row is named after a definition, and sorts its fields
 * under these members:
 *
 * <ul>
 *   <li>{@code dropsZero}, {@code keepsZero}, {@code always}, {@code nullWhenUnset}: the {@link Presence}
 *   <li>{@code defaults}, {@code onlyIn}, {@code byRule}: the {@link Facts}
 *   <li>{@code unchecked}: the fields whose rules are not known
 * </ul>
 */
public final class FieldTable {
    private static final Map<String, Presence> PRESENCES = Map.of(
            "dropsZero",
            Presence.DROPS_ZERO,
            "keepsZero",
            Presence.KEEPS_ZERO,
            "always",
            Presence.ALWAYS,
            "nullWhenUnset",
            Presence.NULL_WHEN_UNSET);

    private final JsonLines rows;
    private final boolean hasUncheckedFields;

    public FieldTable(JsonLines rows, boolean hasUncheckedFields) {
        this.rows = rows;
        this.hasUncheckedFields = hasUncheckedFields;
    }

    boolean hasUncheckedFields() {
        return hasUncheckedFields;
    }

    boolean has(String definition) {
        return rows.keys().contains(definition);
    }

    public Row row(String definition) {
        return new Row(rows.get(definition));
    }

    /** What is known of one definition. */
    public static final class Row {
        private final JsonNode record;
        private final Map<String, Set<String>> fieldsUnder = new HashMap<>();

        private Row(JsonNode record) {
            this.record = record;
            JsonNodes.forEachEntry(
                    record, (heading, fields) -> fieldsUnder.put(heading, new HashSet<>(Members.texts(fields))));
        }

        public Optional<Presence> presence(String field) {
            return PRESENCES.keySet().stream()
                    .filter(heading -> lists(heading, field))
                    .findAny()
                    .map(PRESENCES::get);
        }

        boolean isUnchecked(String field) {
            return lists("unchecked", field);
        }

        public Facts facts(String field) {
            return new Facts(
                    record.path("defaults").get(field),
                    Members.texts(record.path("onlyIn").path(field)),
                    lists("byRule", field));
        }

        private boolean lists(String heading, String field) {
            return fieldsUnder.getOrDefault(heading, Set.of()).contains(field);
        }
    }

    /**
     * What the server does with a field after decoding it.
     *
     * @param usualValue its default when nothing else is set
     * @param onlyIn the kinds in which it gets that default; empty for all
     * @param byRule whether its value depends on other fields, so that a strategy must decide
     */
    public record Facts(@Nullable JsonNode usualValue, List<String> onlyIn, boolean byRule) {
        static final Facts NONE = new Facts(null, List.of(), false);
    }
}
