package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashMap;
import java.util.Map;

/** The rules for the counter sets of a ResourceSlice, and for what its devices consume of them. */
final class SharedCounters {
    private static final int MOST_SHARED = 32;
    private static final int MOST_CONSUMED = 1024;

    private SharedCounters() {}

    static void validate(Field spec) {
        Field sets = spec.get("sharedCounters").uniqueBy(set -> set.get("name"));
        Map<String, JsonNode> countersBySet = new HashMap<>();
        for (Field set : sets.items()) {
            set.get("name").required().matches(Names.DNS_LABEL);
            Field counters = set.get("counters").required();
            counters.members().forEach(counter -> counter.key().matches(Names.DNS_LABEL));
            countersBySet.put(set.get("name").text(), counters.json());
        }
        sets.must(countersIn(sets) <= MOST_SHARED, "must have at most " + MOST_SHARED + " counters in all");
        int consumed = 0;
        for (Field device : spec.get("devices").items()) {
            Field uses = BetaVersions.details(device).get("consumesCounters").uniqueBy(use -> use.get("counterSet"));
            uses.items().forEach(use -> validateUse(use, countersBySet));
            consumed += countersIn(uses);
        }
        spec.get("devices")
                .must(consumed <= MOST_CONSUMED, "must consume at most " + MOST_CONSUMED + " counters in all");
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
