package dev.fieldwise.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The further keywords of a {@link Schema}. It is a class, so that it can gain more. */
public final class Extensions {
    static final Extensions NONE = new Extensions(List.of(), null);

    private final List<ValidationRule> rules;
    private final @Nullable Origin origin;

    /**
     * What an {@link Outline} knows beyond its keywords.
     *
     * @param types those that the document declares, even where a branch that is silent allows more
     * @param keyDefaults of a keyed list, in whichever branch of its items they stand
     */
    record Origin(JsonPointer place, Set<JsonType> types, Map<String, JsonNode> keyDefaults) {}

    Extensions(List<ValidationRule> rules, @Nullable Origin origin) {
        this.rules = List.copyOf(rules);
        this.origin = origin;
    }

    /** It is null where Kubernetes' rules hold. */
    @Nullable
    Origin origin() {
        return origin;
    }

    Map<String, JsonNode> keyDefaults() {
        return origin == null ? Map.of() : origin.keyDefaults;
    }

    /** The node's {@code x-kubernetes-validations}. */
    public List<ValidationRule> rules() {
        return rules;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Extensions that && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }

    @Override
    public String toString() {
        return "Extensions" + rules;
    }
}
