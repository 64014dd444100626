package dev.fieldwise.kinds.internal.autoscaling;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a Scale. */
public final class Scales implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.columns(Scales::columns);
    }

    /** A Scale cannot be created, so the table has not learned that its zero is dropped. */
    @Override
    public void fillDefaults(Draft scale) {
        scale.each("spec").forEach(spec -> JsonNodes.removeIf(spec.record(), IntNode.valueOf(0)::equals));
    }

    @Override
    public void validate(Field scale) {
        scale.at("spec.replicas").atLeast(0);
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME.formatted(""),
                Column.number("Desired", "spec.replicas"),
                Column.number("Available", "status.replicas"),
                Column.AGE);
    }
}
