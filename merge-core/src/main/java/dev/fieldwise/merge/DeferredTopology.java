package dev.fieldwise.merge;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands in for a topology that is made on first use. */
final class DeferredTopology extends Topology {
    private final Supplier<? extends Topology> supplier;
    private volatile @Nullable Topology target;

    DeferredTopology(Supplier<? extends Topology> supplier) {
        this.supplier = supplier;
    }

    Topology target() {
        Topology known = target;
        if (known == null) {
            // Two threads may both get here. Their results are equivalent.
            known = supplier.get().resolved();
            target = known;
        }
        return known;
    }
}
