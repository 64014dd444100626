package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules for the counter sets of a ResourceSlice, and for what its devices consume of them. */
final class SharedCounters {
    /** From here on the counter sets are in another slice of the pool than the devices, and the limits are for each list. */
    static final Feature SEPARATE_SLICES = Feature.since(35);

    private static final int MOST_SETS = 8;
    private static final int MOST_USES = 2;
    private static final int MOST_SHARED = 32;
    private static final int MOST_CONSUMED = 1024;

    private SharedCounters() {}

    static void validate(Field spec) {
        Field sets = spec.get("sharedCounters").uniqueBy(set -> set.get("name"));
        for (Field set : sets.items()) {
            set.get("name").required().matches(Names.DNS_LABEL);
            set.get("counters")
                    .required()
                    .members()
                    .forEach(counter -> counter.key().matches(Names.DNS_LABEL));
        }
        List<Field> uses = spec.get("devices").items().stream()
                .map(device ->
                        BetaVersions.details(device).get("consumesCounters").uniqueBy(use -> use.get("counterSet")))
                .toList();
        if (spec.isOn(SEPARATE_SLICES)) {
            validateApart(spec, sets, uses);
        } else {
            validateTogether(spec, sets, uses);
        }
    }

    private static void validateApart(Field spec, Field sets, List<Field> usesByDevice) {
        spec.union("devices", "sharedCounters").atMostOne(spec.as(Reason.INVALID));
        sets.maxItems(MOST_SETS).items().forEach(set -> set.get("counters").maxItems(MOST_SHARED));
        for (Field uses : usesByDevice) {
            for (Field use : uses.maxItems(MOST_USES).items()) {
                use.get("counterSet").required();
                use.get("counters").required().maxItems(MOST_SHARED);
            }
        }
    }

    private static void validateTogether(Field spec, Field sets, List<Field> usesByDevice) {
        Map<String, JsonNode> countersBySet = new HashMap<>();
        sets.items()
                .forEach(set -> countersBySet.put(
                        set.get("name").text(), set.get("counters").json()));
        sets.must(countersIn(sets) <= MOST_SHARED, "must have at most " + MOST_SHARED + " counters in all");
        usesByDevice.forEach(uses -> uses.items().forEach(use -> validateUse(use, countersBySet)));
        spec.get("devices")
                .must(
                        usesByDevice.stream()
                                        .mapToInt(SharedCounters::countersIn)
                                        .sum()
                                <= MOST_CONSUMED,
                        "must consume at most " + MOST_CONSUMED + " counters in all");
    }

    private static void validateUse(Field use, Map<String, JsonNode> countersBySet) {
        Field set = use.get("counterSet").required();
        Field counters = use.get("counters").required();
        JsonNode shared = countersBySet.get(set.text());
        set.must(shared != null, "must name one of the sharedCounters");
        counters.must(
                shared == null || counters.members().stream().allMatch(counter -> shared.has(counter.name())),
                "may have only counters of that counter set");
    }

    private static int countersIn(Field list) {
        return list.items().stream()
                .mapToInt(item -> item.get("counters").size())
                .sum();
    }
}
