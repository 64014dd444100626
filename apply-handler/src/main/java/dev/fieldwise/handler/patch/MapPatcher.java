package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Applies a strategic merge patch to a map. It takes over both arguments. */
final class MapPatcher {
    private MapPatcher() {}

    static ObjectNode patch(ObjectNode map, ObjectNode patch, PatchStrategy strategy) {
        JsonNode word = patch.remove(Directives.PATCH);
        if (word != null) {
            return switch (word.asText()) {
                case Directives.REPLACE -> patch;
                case Directives.DELETE -> map.removeAll();
                default -> throw new PatchException(500, "in a map, $patch must be replace or delete");
            };
        }
        retainKeys(map, patch);
        for (String member : JsonValues.sortedNames(patch)) {
            if (member.startsWith(Directives.SET_ORDER)) {
                String field = Directives.fieldOf(member, Directives.SET_ORDER);
                patchInOrder(map, field, patch.remove(field), patch.remove(member), strategy.member(field));
            }
        }
        JsonNodes.forEachEntry(patch, (member, value) -> {
            if (member.startsWith(Directives.DELETE_VALUES)) {
                deleteValues(map, Directives.fieldOf(member, Directives.DELETE_VALUES), value);
            } else {
                patchMember(map, member, value, strategy.member(member));
            }
        });
        return map;
    }

    private static void retainKeys(ObjectNode map, ObjectNode patch) {
        JsonNode directive = patch.remove(Directives.RETAIN_KEYS);
        if (directive == null) {
            return;
        }
        Set<String> retained = JsonNodes.values(directive).map(JsonNode::asText).collect(Collectors.toSet());
        boolean setsOthers = patch.properties().stream()
                .anyMatch(member -> !member.getValue().isNull()
                        && !retained.contains(member.getKey())
                        && !member.getKey().startsWith(Directives.SET_ORDER)
                        && !member.getKey().startsWith(Directives.DELETE_VALUES));
        if (!directive.isArray() || setsOthers) {
            throw new PatchException(400, "$retainKeys must list every member that the patch sets");
        }
        map.retain(retained);
    }

    private static void patchInOrder(
            ObjectNode map, String field, @Nullable JsonNode patch, JsonNode order, PatchStrategy strategy) {
        JsonNode live = map.get(field);
        if (!order.isArray() || (live != null && !live.isArray()) || (patch != null && !patch.isArray())) {
            throw new PatchException(500, "$setElementOrder/" + field + " must be a list, and be about one");
        }
        if (live != null || patch != null) {
            map.set(field, ListPatcher.patchInOrder((ArrayNode) live, (ArrayNode) patch, order, strategy));
        }
    }

    private static void deleteValues(ObjectNode map, String field, JsonNode values) {
        if (values.isNull()) {
            map.remove(field);
        } else if (map.get(field) instanceof ArrayNode list && values.isArray()) {
            Set<JsonNode> unwanted = JsonNodes.values(values).collect(Collectors.toSet());
            JsonNodes.removeIf(list, unwanted::contains);
        }
    }

    private static void patchMember(ObjectNode map, String name, JsonNode value, PatchStrategy strategy) {
        JsonNode live = map.path(name);
        if (value.isNull()) {
            map.remove(name);
        } else if (live.getNodeType() != value.getNodeType()) {
            // There is nothing for a directive to act on, so whatever bears one goes.
            if (value.has(Directives.PATCH)) {
                map.remove(name);
            } else {
                map.set(name, withoutDirected(MergePatch.withoutNullMembers(value)));
            }
        } else if (value.isObject() && !strategy.replaces()) {
            map.set(name, patch((ObjectNode) live, (ObjectNode) value, strategy));
        } else if (value.isArray() && strategy.merges()) {
            map.set(name, ListPatcher.patch((ArrayNode) live, (ArrayNode) value, strategy));
        } else {
            map.set(name, value);
        }
    }

    /** Takes out, at any depth, every map that has a {@code $patch}. */
    static <T extends JsonNode> T withoutDirected(T value) {
        JsonNodes.removeIf(value, child -> child.has(Directives.PATCH)).forEach(MapPatcher::withoutDirected);
        return value;
    }
}
