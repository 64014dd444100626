package dev.fieldwise.kinds.internal.policy;

import dev.fieldwise.kinds.internal.common.Conditions;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;

/** What Kubernetes does to a PodDisruptionBudget. */
public final class PodDisruptionBudgets implements Strategy {
    private static final Format PERCENTAGE =
            Format.pattern(Integer.MAX_VALUE, "an integer, or a percentage from 0% to 100%", "0*(?:100|[0-9]{1,2})%");

    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .nameFormat(Names.PATH_SEGMENT)
                .columns(PodDisruptionBudgets::columns);
    }

    @Override
    public void validate(Field budget) {
        Field spec = budget.get("spec");
        spec.union("minAvailable", "maxUnavailable")
                .atMostOne(spec.as(Reason.INVALID))
                .chosen()
                .forEach(PodDisruptionBudgets::validatePodCount);
        spec.get("unhealthyPodEvictionPolicy").supported();
        LabelSelectors.validate(spec.get("selector"));
    }

    @Override
    public void validateStatus(Field budget) {
        Field status = budget.get("status");
        for (String count : List.of("currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods")) {
            status.get(count).atLeast(0);
        }
        Conditions.validate(status.get("conditions"));
    }

    private static void validatePodCount(Field count) {
        if (count.isText()) {
            count.matches(PERCENTAGE);
        } else {
            count.atLeast(0);
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Min Available", "spec.minAvailable", "N/A"),
                Column.text("Max Unavailable", "spec.maxUnavailable", "N/A"),
                Column.number("Allowed Disruptions", "status.disruptionsAllowed"),
                Column.AGE);
    }
}
