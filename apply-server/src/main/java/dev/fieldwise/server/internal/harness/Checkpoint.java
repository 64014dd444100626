package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.store.Store;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a store held at one moment. */
record Checkpoint(Map<String, String> values) {
    Checkpoint(Store store) {
        this(Pages.all(store, "").stream().collect(Collectors.toMap(Store.Entry::key, Store.Entry::value)));
    }

    /**
     * Writes only what differs, so that watches see just that. An owner goes before its dependents and comes after them, which
     * leaves an operator nothing to repair in between.
     */
    void restore(Store store) {
        Map<String, String> present = new Checkpoint(store).values;
        Map<String, JsonNode> going = new TreeMap<>();
        Map<String, JsonNode> coming = new TreeMap<>();
        Set<String> keys = new TreeSet<>(values.keySet());
        keys.addAll(present.keySet());
        keys.removeIf(key -> Objects.equals(values.get(key), present.get(key)));
        for (String key : keys) {
            JsonNode then = parse(values.get(key));
            JsonNode now = parse(present.get(key));
            if (!now.isMissingNode() && !canBeUpdated(now, then)) {
                going.put(key, now);
            }
            // A leader whose Lease went back in time could lose it.
            if (!then.isMissingNode() && (now.isMissingNode() || !LeaseRenewals.isOnlyRenewed(then, now))) {
                coming.put(key, then);
            }
        }
        inOrder(going, Role.OWNER, Role.DEPENDENT, Role.CONTAINER).forEach(key -> put(store, key, null));
        inOrder(coming, Role.CONTAINER, Role.DEPENDENT, Role.OWNER).forEach(key -> put(store, key, values.get(key)));
    }

    static JsonNode parse(@Nullable String value) {
        return value == null ? MissingNode.getInstance() : JsonText.parse(value);
    }

    /** No update lowers a generation or takes back a deletion, and controllers ignore one that does. */
    private static boolean canBeUpdated(JsonNode now, JsonNode then) {
        return Stream.of("/metadata/uid", "/metadata/generation", "/metadata/deletionTimestamp")
                .allMatch(field -> now.at(field).equals(then.at(field)));
    }

    private static Stream<String> inOrder(Map<String, JsonNode> objects, Role... roles) {
        return Stream.of(roles)
                .flatMap(role -> objects.entrySet().stream().filter(entry -> Role.of(entry.getValue()) == role))
                .map(Map.Entry::getKey);
    }

    private static void put(Store store, String key, @Nullable String value) {
        while (store.compareAndSwap(key, store.revisionOf(key), value).isEmpty()) {
            Thread.onSpinWait();
        }
    }

    private enum Role {
        CONTAINER,
        DEPENDENT,
        OWNER;

        static Role of(JsonNode object) {
            if (Set.of("Namespace", "CustomResourceDefinition")
                    .contains(object.path("kind").asText())) {
                return CONTAINER;
            }
            return object.at("/metadata/ownerReferences").isEmpty() ? OWNER : DEPENDENT;
        }
    }
}
