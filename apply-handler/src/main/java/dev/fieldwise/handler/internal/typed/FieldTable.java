package dev.fieldwise.handler.internal.typed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.internal.JsonLines;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code tools/learn fields} found out from a real server. The record {@code covered} lists the kinds that were also
 * probed with valid objects. Every other record is named after a definition, and sorts its fields under these members:
 *
 * <ul>
 *   <li>{@code dropsZero}, {@code keepsZero}, {@code always}, {@code nullWhenUnset}: the {@link Presence}
 *   <li>{@code defaults}, {@code onlyIn}, {@code byRule}, {@code neverStored}, {@code required}: the {@link Facts}
 * </ul>
 */
public final class FieldTable {
    private static final JsonLines TABLE = new JsonLines(FieldTable.class.getResourceAsStream("kubernetes-fields.tsv"));
    private static final Set<String> COVERED = Set.copyOf(Members.texts(TABLE.get("covered")));
    private static final Map<String, Presence> PRESENCES = Map.of(
            "dropsZero",
            Presence.DROPS_ZERO,
            "keepsZero",
            Presence.KEEPS_ZERO,
            "always",
            Presence.ALWAYS,
            "nullWhenUnset",
            Presence.NULL_WHEN_UNSET);

    private final JsonNode record;
    private final Map<String, Set<String>> fieldsUnder = new HashMap<>();

    public FieldTable(String definition) {
        record = TABLE.get(definition);
        record.forEachEntry((heading, fields) -> fieldsUnder.put(heading, new HashSet<>(Members.texts(fields))));
    }

    /** The kinds, such as {@code Deployment.apps}, whose every field is checked against a real server. */
    public static Set<String> coveredKinds() {
        return COVERED;
    }

    Optional<Presence> presence(String field) {
        return PRESENCES.keySet().stream()
                .filter(heading -> lists(heading, field))
                .findAny()
                .map(PRESENCES::get);
    }

    public Facts facts(String field) {
        return new Facts(
                record.path("defaults").get(field),
                Members.texts(record.path("onlyIn").path(field)),
                lists("byRule", field),
                lists("neverStored", field),
                lists("required", field));
    }

    private boolean lists(String heading, String field) {
        return fieldsUnder.getOrDefault(heading, Set.of()).contains(field);
    }

    /**
     * What the server does with a field after decoding it.
     *
     * @param usualValue its default when nothing else is set
     * @param onlyIn the kinds in which it gets that default; empty for all
     * @param byRule whether its value depends on other fields, so that code must decide
     * @param neverStored whether it is dropped, because its feature is off in a stock cluster
     * @param required whether an object without it was always refused
     */
    public record Facts(
            @Nullable JsonNode usualValue, List<String> onlyIn, boolean byRule, boolean neverStored, boolean required) {
        static final Facts NONE = new Facts(null, List.of(), false, false, false);
    }
}
