package dev.fieldwise.handler.internal.kinds.autoscaling;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Column;
import dev.fieldwise.merge.internal.JsonNodes;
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
