package dev.fieldwise.kinds.internal.scheduling;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What Kubernetes does to a PriorityClass. */
public final class PriorityClasses implements Strategy {
    public static final Map<String, Long> SYSTEM =
            Map.of("system-cluster-critical", 2_000_000_000L, "system-node-critical", 2_000_001_000L);

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).columns(PriorityClasses::columns);
    }

    /** The generation stays at 1. */
    @Override
    public boolean advancesGeneration(Field priorityClass) {
        return false;
    }

    @Override
    public void validate(Field priorityClass) {
        if (!priorityClass.isCreation()) {
            return;
        }
        Field name = priorityClass.at("metadata.name");
        Field value = priorityClass.get("value");
        if (!name.text().startsWith("system-")) {
            value.as(Reason.FORBIDDEN).atMost(1_000_000_000);
        } else if (!Objects.equals(SYSTEM.get(name.text()), value.number())
                || priorityClass.get("globalDefault").isTrue()) {
            name.report(Reason.FORBIDDEN, "the prefix system- is for Kubernetes' own classes, as it defines them");
        }
        priorityClass.get("preemptionPolicy").ifSet(policy -> policy.required().supported());
    }

    @Override
    public void validateUpdate(Field priorityClass) {
        priorityClass.get("value").as(Reason.FORBIDDEN).immutable();
        priorityClass.get("preemptionPolicy").immutable();
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.number("Value", "value"),
                Column.flag("Global-Default", "globalDefault"),
                Column.AGE,
                Column.text("PreemptionPolicy", "preemptionPolicy"));
    }
}
