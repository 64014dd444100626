package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.kinds.common.ResourceLists;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a LimitRange. */
public final class LimitRanges implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT);
    }

    /** A container's default limit falls back on the maximum, and its default request on that limit or the minimum. */
    @Override
    public void fillDefaults(Draft range) {
        for (Draft item : range.each("spec.limits")) {
            if (item.is("type", "Container")) {
                ResourceLists.fillMissing(
                        item.record(), "default", item.record().path("max"));
                ResourceLists.fillMissing(
                        item.record(), "defaultRequest", item.record().path("default"));
                ResourceLists.fillMissing(
                        item.record(), "defaultRequest", item.record().path("min"));
            }
        }
    }
}
