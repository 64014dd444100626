package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.PlainType;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.model.Schema;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes back from a new object what a cluster would store just as it stores the old one: nulls, empty and zero values that it drops,
 * defaults, and other spellings. A field that the schema lacks is always a difference, since it may be a slip.
 */
public record StoredEquivalence(Catalog catalog) {

    /** A value as a file has it, and as a cluster stores it. */
    private record Value(JsonNode written, JsonNode stored) {
        Value member(String name) {
            return new Value(written.path(name), stored.path(name));
        }

        Value item(int index) {
            return new Value(written.path(index), stored.path(index));
        }
    }

    /** The new object, with the old one's parts wherever they are stored alike. It is stored just as the new one is. */
    public JsonNode undo(Target target, JsonNode before, JsonNode after, Topology topology) {
        if (JsonValues.equal(before, after) || !before.has("kind") || !after.has("kind")) {
            return after;
        }
        try {
            Value old = new Value(before, stored(before, target));
            JsonNode stored = stored(after, target);
            Value latest = new Value(withSecretDataOf(old, new Value(after, stored), target, topology), stored);
            // A default can follow from a field that did change, as the pull policy does from the image's tag.
            for (boolean takesDefaults : List.of(true, false)) {
                JsonNode undone = undoObject(old, latest, target, topology, takesDefaults);
                if (JsonValues.equal(undone, after) || JsonValues.equal(stored(undone, target), stored)) {
                    return undone;
                }
            }
            return after;
        } catch (RefusedException notStored) {
            return after;
        }
    }

    /** The same for a plain resource, of which only the defaults are stored otherwise than they are written. */
    public static JsonNode undo(PlainType type, JsonNode before, JsonNode after) {
        if (!before.isObject() || !after.isObject()) {
            return after;
        }
        Value latest = new Value(after, type.stored(after));
        JsonNode undone =
                new Walk(true).undo(new Value(before, type.stored(before)), latest, type.topology(), type.schema());
        return JsonValues.equal(type.stored(undone), latest.stored) ? undone : after;
    }

    private JsonNode stored(JsonNode object, Target target) {
        ObjectNode stored = catalog.handler().read(object, Target.of(object).apiVersion(), Subresource.NONE);
        if (stored.path("status").isEmpty()
                && catalog.versionOf(target).filter(KindVersion::hasStatus).isPresent()) {
            stored.remove("status");
        }
        return stored;
    }

    /** A Secret's key may stand in either of two maps. */
    private static JsonNode withSecretDataOf(Value old, Value latest, Target target, Topology topology) {
        if (!target.kind().equals("Secret") || !target.apiVersion().equals("v1")) {
            return latest.written;
        }
        List<FieldPath> unchanged = latest.stored.path("data").properties().stream()
                .filter(entry -> entry.getValue().equals(old.stored.path("data").path(entry.getKey())))
                .flatMap(entry -> Stream.of("data", "stringData").map(map -> FieldPath.of(map, entry.getKey())))
                .toList();
        return IgnoredFields.undo(old.written, latest.written, topology, null, unchanged);
    }

    /** Every kind has the same metadata, whatever its schema says and even if it has none. */
    private JsonNode undoObject(Value old, Value latest, Target target, Topology topology, boolean takesDefaults) {
        Optional<Schema> schema = catalog.versionOf(target).map(KindVersion::schema);
        Optional<Schema> anyObject =
                catalog.versionOf(new Target("v1", "ConfigMap", "", "")).map(KindVersion::schema);
        Function<String, Optional<Schema>> schemas =
                name -> (name.equals("metadata") ? anyObject : schema).map(owner -> owner.member(name));
        return new Walk(takesDefaults).members(old, latest, topology, schemas);
    }

    private record Walk(boolean takesDefaults) {
        JsonNode undo(Value old, Value latest, Topology topology, Schema schema) {
            if (JsonValues.equal(old.written, latest.written)) {
                return latest.written;
            }
            if (JsonValues.equal(old.stored, latest.stored)
                    && isUnderstood(old, schema)
                    && isUnderstood(latest, schema)
                    && (takesDefaults || isBlank(old.written) == isBlank(latest.written))) {
                return old.written;
            }
            if (old.written.isObject() && latest.written.isObject()) {
                return members(old, latest, topology, name -> Optional.ofNullable(schema.member(name)));
            }
            Schema items = schema.resolved().items();
            return old.written.isArray() && latest.written.isArray() && items != null
                    ? items(old, latest, topology, items)
                    : latest.written;
        }

        JsonNode members(Value old, Value latest, Topology topology, Function<String, Optional<Schema>> schemas) {
            Set<String> names = new LinkedHashSet<>();
            latest.written.fieldNames().forEachRemaining(names::add);
            old.written.fieldNames().forEachRemaining(names::add);
            ObjectNode undone = JsonNodeFactory.instance.objectNode();
            for (String name : names) {
                Topology below = topology.below(new PathElement.Member(name));
                undone.set(
                        name,
                        schemas.apply(name)
                                .map(schema -> undo(old.member(name), latest.member(name), below, schema))
                                .orElse(latest.written.path(name)));
            }
            return JsonNodes.removeIf(undone, JsonNode::isMissingNode);
        }

        /** Items with no identity are twins by position, unless some came or went. */
        private JsonNode items(Value old, Value latest, Topology list, Schema schema) {
            Map<PathElement, Integer> oldIndexes = new HashMap<>();
            for (int index = 0; index < old.written.size(); index++) {
                int place = index;
                list.identityOf(old.written.get(index)).ifPresent(identity -> oldIndexes.put(identity, place));
            }
            Topology below = list.below(new PathElement.Index(0));
            boolean byIdentity = oldIndexes.size() == old.written.size();
            ArrayNode undone = JsonNodeFactory.instance.arrayNode();
            for (JsonNode item : latest.written) {
                int index = undone.size();
                int twin = byIdentity
                        ? list.identityOf(item).map(oldIndexes::get).orElse(-1)
                        : old.written.size() == latest.written.size() ? index : -1;
                undone.add(twin < 0 ? item : undo(old.item(twin), latest.item(index), below, schema));
            }
            return undone;
        }
    }

    /** Whether the schema knows every field, and none that says something is lost in storing. */
    private static boolean isUnderstood(Value value, @Nullable Schema schema) {
        if (schema == null) {
            return JsonValues.equal(value.written, value.stored);
        }
        if (value.written.isArray()) {
            return IntStream.range(0, value.written.size())
                    .allMatch(index ->
                            isUnderstood(value.item(index), schema.resolved().items()));
        }
        if (value.written.isObject()) {
            return value.written.properties().stream()
                    .map(Map.Entry::getKey)
                    .allMatch(name -> isUnderstood(value.member(name), schema.member(name)));
        }
        return !value.stored.isMissingNode() || isBlank(value.written);
    }

    private static boolean isBlank(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT, ARRAY -> JsonNodes.values(value).allMatch(StoredEquivalence::isBlank);
            case STRING -> value.asText().isEmpty();
            case NUMBER, BOOLEAN -> value.asDouble() == 0;
            default -> true;
        };
    }
}
