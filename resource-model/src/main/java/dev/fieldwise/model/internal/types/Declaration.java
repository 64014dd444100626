package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a schema says of a field, beside its type. A schema that replaces the bundled one may know more than the rules do.
 *
 * @param allowed the {@code enum} of the field or its items, or the bundled one if the schema has none
 * @param newlyAllowed those of them that the bundled schema does not list
 * @param isNewer whether the bundled schema lacks the field, or the table says that its rules are not known
 */
public record Declaration(List<String> allowed, List<String> newlyAllowed, boolean isNewer) {
    public static final Declaration NONE = new Declaration(List.of(), List.of(), false);

    static Declaration of(Schema field, @Nullable Schema bundled, boolean isUnchecked) {
        boolean isNewer = bundled == null || isUnchecked;
        List<String> allowed = enumOf(field);
        List<String> known = bundled == null ? List.of() : enumOf(bundled);
        if (allowed.isEmpty() || allowed.equals(known)) {
            return new Declaration(known, List.of(), isNewer);
        }
        return new Declaration(
                allowed,
                allowed.stream().filter(value -> !known.contains(value)).toList(),
                isNewer);
    }

    private static List<String> enumOf(Schema field) {
        Schema inner = field.items() != null ? field.items() : field.additionalProperties();
        List<String> values = new ArrayList<>();
        for (JsonNode value : (inner != null ? inner : field).constraints().allowed()) {
            values.add(value.asText());
        }
        return values;
    }
}
