package dev.fieldwise.cel.internal.cost;

import dev.fieldwise.model.internal.cel.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How large the parts of an expression's variable can be. */
@FunctionalInterface
public interface Sizes {
    String ITEMS = "@items";
    String KEYS = "@keys";
    String VALUES = "@values";
    String INDEXES = "@indexes";

    /** A step is the name of a field, or one of the constants here. It is null if there is no such part. */
    @Nullable
    Estimate at(List<String> steps);
}
