package dev.fieldwise.kinds.internal.node;

import dev.fieldwise.kinds.internal.common.NodeLabelWarnings;
import dev.fieldwise.kinds.internal.pod.ResourceRequirements;
import dev.fieldwise.kinds.internal.pod.Scheduling;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Labels;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to a RuntimeClass. */
public final class RuntimeClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.CREATED_BY_PUT, Trait.BARE_FINALIZERS)
                .columns(() -> List.of(Column.NAME, Column.text("Handler", "handler"), Column.AGE));
    }

    @Override
    public void validate(Field runtimeClass) {
        runtimeClass.get("handler").orZero().matches(Names.DNS_LABEL);
        ResourceRequirements.validateOverhead(runtimeClass.at("overhead.podFixed"), runtimeClass.get("overhead"));
        Labels.validate(runtimeClass.at("scheduling.nodeSelector"));
        Field tolerations = runtimeClass.at("scheduling.tolerations");
        Scheduling.validateTolerations(tolerations.causeAt(tolerations, "tolerations"));
        tolerations.uniqueBy(RuntimeClasses::whatItTolerates, toleration -> toleration);
    }

    @Override
    public void validateUpdate(Field runtimeClass) {
        runtimeClass.get("handler").immutable();
    }

    @Override
    public void warn(Field runtimeClass) {
        NodeLabelWarnings.warnOfLabels(runtimeClass.at("scheduling.nodeSelector"));
    }

    /** Two tolerations that differ only in their seconds count as the same. */
    private static List<String> whatItTolerates(Field toleration) {
        return Stream.of("key", "operator", "value", "effect")
                .map(name -> toleration.get(name).text())
                .toList();
    }
}
