package dev.fieldwise.kinds.internal.flowcontrol;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.math.BigInteger;
import java.util.List;

/** What Kubernetes does to a PriorityLevelConfiguration. */
public final class PriorityLevelConfigurations implements Strategy {
    /** A request's hand of queues is dealt from this many bits of its hash. */
    private static final int HASH_BITS = 60;

    @Override
    public Traits traits() {
        return FlowSchemas.TRAITS.columns(PriorityLevelConfigurations::columns);
    }

    @Override
    public void validate(Field level) {
        Field name = level.at("metadata.name");
        Field spec = level.get("spec");
        Field type = spec.get("type").oneOf("Limited", "Exempt");
        type.must(
                type.is("Exempt") == name.is(FlowSchemas.EXEMPT),
                "must be Exempt for the level named exempt, and for no other");
        if (type.is("Exempt")) {
            spec.get("limited").forbidden("when the type is Exempt");
            validateShares(spec.get("exempt"));
        } else if (type.is("Limited")) {
            spec.get("exempt").forbidden("when the type is Limited");
            spec.get("limited").required().ifSet(PriorityLevelConfigurations::validateLimited);
        }
        if (name.is(FlowSchemas.CATCH_ALL)) {
            FlowSchemas.requireMandatorySpec(spec, isCatchAll(spec.get("limited")));
        }
    }

    @Override
    public void validateStatus(Field level) {
        FlowSchemas.validateConditions(level.at("status.conditions"));
    }

    private static void validateShares(Field shares) {
        shares.get("nominalConcurrencyShares").atLeast(0);
        shares.get("lendablePercent").between(0, 100);
    }

    private static void validateLimited(Field limited) {
        validateShares(limited);
        limited.get("borrowingLimitPercent").atLeast(0);
        Field type = limited.at("limitResponse.type").oneOf("Queue", "Reject");
        Field queuing = limited.at("limitResponse.queuing");
        if (type.is("Queue")) {
            queuing.required().ifSet(PriorityLevelConfigurations::validateQueuing);
        } else if (type.is("Reject")) {
            queuing.forbidden("when the type is Reject");
        }
    }

    private static void validateQueuing(Field queuing) {
        queuing.get("queueLengthLimit").positive();
        Field queues = queuing.get("queues").between(1, 10_000_000);
        Field handSize = queuing.get("handSize").positive();
        if (handSize.number() > queues.number()) {
            handSize.invalid("must be at most the number of queues", handSize, queues);
        } else if (queues.isValid() && handSize.isValid() && !fitsInHash(queues.number(), handSize.number())) {
            handSize.invalid("must be at most " + HASH_BITS + " divided by log2(queues)", handSize, queues);
        }
    }

    private static boolean fitsInHash(long queues, long handSize) {
        return BigInteger.valueOf(queues)
                        .pow((int) Math.min(handSize, HASH_BITS + 1))
                        .compareTo(BigInteger.ONE.shiftLeft(HASH_BITS))
                <= 0;
    }

    private static boolean isCatchAll(Field limited) {
        return limited.get("nominalConcurrencyShares").number() == 5
                && limited.get("lendablePercent").isEmpty()
                && !limited.get("borrowingLimitPercent").isSet()
                && limited.at("limitResponse.type").is("Reject");
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Type", "spec.type"),
                limit("NominalConcurrencyShares", "nominalConcurrencyShares"),
                limit("Queues", "limitResponse.queuing.queues"),
                limit("HandSize", "limitResponse.queuing.handSize"),
                limit("QueueLengthLimit", "limitResponse.queuing.queueLengthLimit"),
                Column.AGE);
    }

    private static Column limit(String name, String path) {
        return Column.of(
                name, row -> row.has("spec.limited." + path) ? row.number("spec.limited." + path) : Column.NONE);
    }
}
