package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a PodTemplate. */
public final class PodTemplates implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE)
                .podSpec("template.spec")
                .columns(PodTemplates::columns);
    }

    @Override
    public void validate(Field template) {
        PodSpecs.validateTemplate(template.get("template"));
    }

    @Override
    public void warnOfGeneration(Field object) {
        PodWarnings.warnOfTemplate(object.get("template"));
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Cells.containers("template"),
                Cells.images("template"),
                Cells.labels("Pod Labels", "template.metadata.labels"));
    }
}
