package dev.fieldwise.manifests.internal.admission;

import static java.math.BigDecimal.ZERO;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.admission.internal.quota.QuotaUsage;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.model.internal.types.Quantity;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Counts a whole change against one ResourceQuota, where admission sees one object at a time. */
final class QuotaLedger {
    private final ObjectId id;
    private final JsonNode quota;
    private final boolean countsUse;
    private final Map<ObjectId, Entry> entries = new LinkedHashMap<>();

    /** Some objects that are alike, such as the Pods of a workload. */
    record Charge(String resource, JsonNode object, int count) {}

    /**
     * What one manifest takes up.
     *
     * @param peaks each is what it takes for a while in place of {@code after}, as in a rollout
     */
    record Demand(List<Charge> before, List<Charge> after, List<List<Charge>> peaks) {}

    private record Entry(Map<String, BigDecimal> before, Map<String, BigDecimal> after, Map<String, BigDecimal> peak) {}

    /** @param countsUse false where it is not known which of the objects exist, and so are in the quota's use already */
    QuotaLedger(ObjectId id, JsonNode quota, boolean countsUse) {
        this.id = id;
        this.quota = quota;
        this.countsUse = countsUse;
    }

    /** What a quota's status has in use, if it tells. */
    static Optional<String> useOf(JsonNode quota, String name) {
        return Optional.ofNullable(quota.at("/status/used").get(name)).map(JsonNode::asText);
    }

    ObjectId id() {
        return id;
    }

    void add(ObjectId object, Demand demand) {
        Map<String, BigDecimal> peak = new HashMap<>();
        demand.peaks.forEach(each -> sum(each).forEach((name, amount) -> peak.merge(name, amount, BigDecimal::max)));
        entries.put(object, new Entry(sum(demand.before), sum(demand.after), peak));
    }

    /** Whether the change takes up something of which others may have an unknown share. */
    boolean lacksUse() {
        return entries.values().stream()
                .flatMap(entry -> entry.after.keySet().stream())
                .anyMatch(name -> use(name).isEmpty());
    }

    /** Tells each object for which there is no room, in their order. What the change frees counts first. */
    void findOverdrafts(BiConsumer<ObjectId, String> overdraft) {
        for (Map.Entry<String, JsonNode> limit : quota.at("/spec/hard").properties()) {
            String name = limit.getKey();
            Quantity hard = Quantity.parse(limit.getValue().asText());
            BigDecimal total = use(name).orElse(ZERO);
            for (Entry entry : entries.values()) {
                total = total.add(growth(entry, name).min(ZERO));
            }
            for (Map.Entry<ObjectId, Entry> each : entries.entrySet()) {
                BigDecimal growth = growth(each.getValue(), name);
                total = total.add(growth.max(ZERO));
                if (growth.signum() > 0 && total.compareTo(hard.value()) > 0) {
                    overdraft.accept(each.getKey(), shortage("the change", name, total, hard));
                }
            }
            if (total.compareTo(hard.value()) <= 0
                    || entries.values().stream()
                            .allMatch(entry -> growth(entry, name).signum() <= 0)) {
                findPeaks(name, total, hard, overdraft);
            }
        }
    }

    /** Each peak passes, so they do not add up. */
    private void findPeaks(String name, BigDecimal total, Quantity hard, BiConsumer<ObjectId, String> overdraft) {
        entries.forEach((object, entry) -> {
            BigDecimal more = entry.peak.getOrDefault(name, ZERO).subtract(entry.after.getOrDefault(name, ZERO));
            if (more.signum() > 0 && total.add(more).compareTo(hard.value()) > 0) {
                overdraft.accept(object, shortage("starting its next Pod", name, total.add(more), hard));
            }
        });
    }

    private String shortage(String cause, String name, BigDecimal total, Quantity hard) {
        return "the ResourceQuota " + id.name() + " allows " + hard + " of " + name + ", and " + cause
                + " would bring that to " + (use(name).isEmpty() ? "at least " : "")
                + new Quantity(total, hard.notation());
    }

    /** Where the use is not known, all that the change has is counted from nothing. */
    private BigDecimal growth(Entry entry, String name) {
        return entry.after
                .getOrDefault(name, ZERO)
                .subtract(use(name).isEmpty() ? ZERO : entry.before.getOrDefault(name, ZERO));
    }

    private Optional<BigDecimal> use(String name) {
        return useOf(quota, name)
                .filter(known -> countsUse)
                .map(text -> Quantity.parse(text).value());
    }

    private Map<String, BigDecimal> sum(List<Charge> charges) {
        Map<String, BigDecimal> sum = new HashMap<>();
        for (Charge charge : charges) {
            new QuotaUsage(charge.resource, charge.object)
                    .in(quota)
                    .forEach((name, amount) -> sum.merge(
                            name, amount.value().multiply(BigDecimal.valueOf(charge.count)), BigDecimal::add));
        }
        return sum;
    }
}
