package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes is known to do to a DeviceTaintRule. */
public final class DeviceTaintRules implements Strategy {
    /** Before, a taint kept its time when its effect changed. */
    private static final Feature RENEWS_TIME = Feature.since(36);

    @Override
    public Traits traits() {
        return Traits.OF_UNKNOWN_KIND;
    }

    @Override
    public void prepare(PendingWrite write, Field rule) {
        Field time = rule.at("spec.taint.timeAdded");
        boolean isStale = rule.isOn(RENEWS_TIME) && rule.at("spec.taint.effect").changed() && time.isKept();
        if ((isStale || !time.isSet()) && write.object().at("/spec/taint") instanceof ObjectNode taint) {
            taint.put("timeAdded", Timestamps.print(write.now()));
        }
    }
}
