package dev.fieldwise.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The further keywords of a {@link Schema}. It is a class, so that it can gain more. */
public final class Extensions {
    static final Extensions NONE = new Extensions(List.of());

    private final List<ValidationRule> rules;

    Extensions(List<ValidationRule> rules) {
        this.rules = List.copyOf(rules);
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
