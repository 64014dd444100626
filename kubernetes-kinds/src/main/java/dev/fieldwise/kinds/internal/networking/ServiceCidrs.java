package dev.fieldwise.kinds.internal.networking;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Arrays;
import java.util.List;

/** What Kubernetes does to a ServiceCIDR. */
public final class ServiceCidrs implements Strategy {
    /** Before, no change was allowed. */
    private static final Feature MAY_GAIN_FAMILY = Feature.since(33);

    @Override
    public Traits traits() {
        return Traits.USUAL.columns(ServiceCidrs::columns);
    }

    @Override
    public boolean takesStatus(Features features) {
        return !features.has(FeatureGate.SERVICE_CIDR_STATUS_FIELD_WIPING);
    }

    @Override
    public void validate(Field serviceCidr) {
        Field cidrs = serviceCidr.at("spec.cidrs");
        if (!cidrs.isCreation() && !cidrs.isOn(MAY_GAIN_FAMILY)) {
            cidrs.immutable();
        } else if (cidrs.isCreation() || gainsSecondFamily(cidrs)) {
            validateCidrs(cidrs);
        } else if (cidrs.size() == cidrs.old().size()) {
            cidrs.causeAt(cidrs, "[" + firstChange(cidrs) + "]").immutable();
        } else if (cidrs.size() == 2 && cidrs.old().size() == 1) {
            cidrs.causeAt(cidrs, "[0]").immutable();
        } else {
            cidrs.immutable();
        }
    }

    private static void validateCidrs(Field cidrs) {
        if (cidrs.required()
                .must(cidrs.size() <= 2, "must have at most 2 items")
                .isValid()) {
            cidrs.items().forEach(cidr -> cidr.matches(Cidr.CANONICAL));
            cidrs.must(Cidr.areOnePerFamily(cidrs.texts()), "must have at most one CIDR of each IP family");
        }
    }

    /** The one change that is allowed. */
    private static boolean gainsSecondFamily(Field cidrs) {
        return cidrs.size() == 2 && cidrs.old().size() == 1 && firstChange(cidrs) == 1;
    }

    private static int firstChange(Field cidrs) {
        return Arrays.mismatch(cidrs.texts().toArray(), cidrs.old().texts().toArray());
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.of("CIDRs", row -> Cells.joined(row.texts("spec.cidrs"), "")), Column.AGE);
    }
}
