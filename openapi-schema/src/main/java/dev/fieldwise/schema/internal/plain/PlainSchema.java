package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * A definition of an OpenAPI document as its author wrote it. Its {@code Schema} is only an outline that says how values merge: what
 * is valid, and which defaults apply, can depend on the value. It knows nothing of Kubernetes objects, and is thread-safe.
 */
public interface PlainSchema {
    /** All that is wrong with a value. The predicate says whether a format, given first, allows a text. */
    List<Violation> violations(JsonNode value, BiPredicate<String, String> formats);

    /** Adds the defaults that apply to a value. Each must first be admitted with its depth, since defaults can contain themselves. */
    void fillDefaults(JsonNode value, BiPredicate<String, String> formats, BiPredicate<JsonNode, Integer> admits);

    /** A {@code Schema.Reference} that has one, unless Kubernetes' rules hold for it. */
    interface Source {
        Optional<PlainSchema> plainSchema();
    }
}
