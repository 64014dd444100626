package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.kinds.pod.PodSpecs;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Cells;
import dev.fieldwise.handler.internal.table.Column;
import java.util.List;

/** What Kubernetes does to a PodTemplate. */
public final class PodTemplates implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE).columns(PodTemplates::columns);
    }

    @Override
    public void fillDefaults(Draft template) {
        PodDefaults.fill(template, "template.spec");
    }

    @Override
    public void dropDisabledFields(DisabledFields template) {
        PodFeatures.dropDisabled(template.at("template.spec"));
    }

    @Override
    public void validate(Field template) {
        PodSpecs.validateTemplate(template.get("template"));
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Cells.containers("template"),
                Cells.images("template"),
                Cells.labels("Pod Labels", "template.metadata.labels"));
    }
}
