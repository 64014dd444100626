package dev.fieldwise.handler.internal.kinds.node;

import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.kinds.common.ResourceNames;
import dev.fieldwise.handler.internal.kinds.common.Tolerations;
import dev.fieldwise.handler.internal.model.Quantity;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Labels;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to a RuntimeClass. */
public final class RuntimeClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.BARE_FINALIZERS);
    }

    @Override
    public void validate(Field runtimeClass) {
        runtimeClass.get("handler").orZero().matches(Names.DNS_LABEL);
        validateOverhead(runtimeClass.get("overhead"));
        Labels.validate(runtimeClass.at("scheduling.nodeSelector"));
        Field tolerations = runtimeClass.at("scheduling.tolerations");
        Tolerations.validate(tolerations.causeAt(tolerations, "tolerations"));
        tolerations.uniqueBy(RuntimeClasses::whatItTolerates, toleration -> toleration);
    }

    @Override
    public void validateUpdate(Field runtimeClass) {
        runtimeClass.get("handler").immutable();
    }

    /** The server checks it as if it were a container's limits. */
    private static void validateOverhead(Field overhead) {
        Field amounts = overhead.get("podFixed").causeAt(overhead, "limits");
        boolean hasHugePages = false;
        for (Field amount : amounts.members()) {
            amount.key().matches(ResourceNames.OF_CONTAINER);
            ResourceNames.validateAmount(amount);
            if (ResourceNames.isHugePages(amount.name())) {
                hasHugePages = true;
                amount.must(isWholePages(amount), "must be a multiple of the page size in its name");
            }
        }
        if (hasHugePages
                && !amounts.get("cpu").isSet()
                && !amounts.get("memory").isSet()) {
            amounts.causeAt(overhead).report(Reason.FORBIDDEN, "huge pages need cpu or memory beside them");
        }
    }

    private static boolean isWholePages(Field amount) {
        try {
            BigDecimal page = Quantity.parse(amount.name().substring("hugepages-".length()))
                    .value();
            return page.signum() > 0
                    && page.stripTrailingZeros().scale() <= 0
                    && amount.amount()
                                    .setScale(0, RoundingMode.UP)
                                    .remainder(page)
                                    .signum()
                            == 0;
        } catch (IllegalArgumentException noPageSize) {
            return false;
        }
    }

    /** Two tolerations that differ only in their seconds count as the same. */
    private static List<String> whatItTolerates(Field toleration) {
        return Stream.of("key", "operator", "value", "effect")
                .map(name -> toleration.get(name).text())
                .toList();
    }
}
