package dev.fieldwise.fabric8;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.model.Schema;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a class may hide a change, because reading an object into it drops a field or makes one up.
 *
 * <p>That matters only inside a value that is replaced whole. Elsewhere managedFields list each field that the manager
 * applied, so a config with more or fewer shows as a change of ownership. What a class does is learnt by trying it.
 */
final class BlindSpots {
    private static final String UNDECLARED = "anyOtherField";

    /** Places in free-form values are made of an object's own keys, so there may be any number. */
    private static final int MOST_ANSWERS = 10_000;

    private final Trees trees;
    private final Map<Trial, JsonNode> answers = new ConcurrentHashMap<>();

    /** Reading a place with a member put in, or with it taken out. */
    private record Trial(Class<?> type, String place, String member, boolean putsIn) {}

    BlindSpots(Trees trees) {
        this.trees = trees;
    }

    /** fabric8's own models keep unknown fields, and have no primitive ones. */
    static boolean hasNone(HasMetadata model) {
        return model.getClass().getName().startsWith("io.fabric8.kubernetes.api.model.");
    }

    /** The doubts about a config that seems to be applied already. */
    List<String> in(ObjectNode config, KindVersion version, HasMetadata live) {
        if (answers.size() > MOST_ANSWERS) {
            answers.clear();
        }
        Search search = new Search(config, live);
        config.properties().forEach(member -> {
            String name = member.getKey();
            if (!name.equals("metadata") && !(name.equals("status") && version.hasStatus())) {
                search.walk(member.getValue(), version.schema().member(name), "." + name, false);
            }
        });
        return List.copyOf(search.doubts);
    }

    /** The first place where a copy has a scalar that the original lacks. */
    static Optional<String> firstAddition(JsonNode original, JsonNode copy, String place) {
        if (copy.isValueNode()) {
            return original.isMissingNode() && !copy.isNull() ? Optional.of(place) : Optional.empty();
        }
        Stream<Optional<String>> additions = copy.isArray()
                ? IntStream.range(0, copy.size())
                        .mapToObj(index -> firstAddition(original.path(index), copy.get(index), place + "[*]"))
                : copy.properties().stream()
                        .map(member -> firstAddition(
                                original.path(member.getKey()), member.getValue(), place + "." + member.getKey()));
        return additions.flatMap(Optional::stream).findFirst();
    }

    private final class Search {
        private final ObjectNode config;
        private final HasMetadata live;
        private final Set<String> doubts = new LinkedHashSet<>();

        Search(ObjectNode config, HasMetadata live) {
            this.config = config;
            this.live = live;
        }

        /** A value with no schema is free-form, and there every list is replaced whole. */
        void walk(JsonNode value, @Nullable Schema declared, String place, boolean inAtomic) {
            Schema schema = declared == null ? null : declared.resolved();
            if (value.isArray()) {
                boolean isAtomic =
                        inAtomic || schema == null || schema.tags().keyFields().isEmpty();
                value.forEach(item -> walk(item, schema == null ? null : schema.items(), place + "[*]", isAtomic));
            } else if (value instanceof ObjectNode map) {
                boolean isAtomic =
                        inAtomic || (schema != null && schema.tags().mapType().equals("atomic"));
                boolean isRecord = schema == null || schema.additionalProperties() == null;
                if (isAtomic && isRecord) {
                    inspect(map, schema, place);
                }
                for (Map.Entry<String, JsonNode> member : map.properties()) {
                    Schema inner = schema == null ? null : schema.member(member.getKey());
                    if (member.getValue().isContainerNode()) {
                        walk(member.getValue(), inner, place + "." + (isRecord ? member.getKey() : "*"), isAtomic);
                    }
                }
            }
        }

        private void inspect(ObjectNode map, @Nullable Schema schema, String place) {
            Map<String, Schema> declared = schema == null ? Map.of() : schema.properties();
            List<String> required =
                    schema == null ? List.of() : schema.constraints().required();
            if ((schema == null || schema.tags().preserveUnknownFields()) && drops(map, place, UNDECLARED, null)) {
                doubt("drops unknown fields of " + place);
            }
            declared.forEach((name, field) -> {
                JsonNode value = map.get(name);
                if (value == null) {
                    if (drops(map, place, name, field)) {
                        doubt("drops " + place + "." + name);
                    }
                } else if (value.equals(readBack(map, place, name, null))
                        && !value.isNull()
                        && !value.equals(field.effectiveDefault())
                        && !required.contains(name)) {
                    doubt("fills in " + place + "." + name);
                }
            });
        }

        private void doubt(String habit) {
            doubts.add(live.getClass().getSimpleName() + " " + habit + ", which may hide a change");
        }

        private boolean drops(ObjectNode map, String place, String name, @Nullable Schema field) {
            return readBack(map, place, name, () -> sample(field)).isMissingNode();
        }

        /** The member after a trip through the class, or a null if the class refuses it, and so hides nothing. */
        private JsonNode readBack(ObjectNode map, String place, String name, @Nullable Supplier<JsonNode> putIn) {
            return answers.computeIfAbsent(new Trial(live.getClass(), place, name, putIn != null), trial -> {
                JsonPointer pointer =
                        pointerTo(map, config, JsonPointer.empty()).orElseThrow();
                ObjectNode changed = config.deepCopy();
                ObjectNode holder = (ObjectNode) changed.at(pointer);
                if (putIn == null) {
                    holder.remove(name);
                } else {
                    holder.set(name, putIn.get());
                }
                try {
                    return trees.of(trees.as(live, changed)).at(pointer).path(name);
                } catch (RuntimeException refused) {
                    return NullNode.getInstance();
                }
            });
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static Optional<JsonPointer> pointerTo(JsonNode wanted, JsonNode node, JsonPointer at) {
        if (node == wanted) {
            return Optional.of(at);
        }
        Stream<Optional<JsonPointer>> inside = node.isArray()
                ? IntStream.range(0, node.size())
                        .mapToObj(index -> pointerTo(wanted, node.get(index), at.appendIndex(index)))
                : node.properties().stream()
                        .map(member -> pointerTo(wanted, member.getValue(), at.appendProperty(member.getKey())));
        return inside.flatMap(Optional::stream).findFirst();
    }

    /** A value that is not empty, since a class may leave out one that is. */
    private static JsonNode sample(@Nullable Schema declared) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (declared == null) {
            return nodes.textNode("1");
        }
        Schema schema = declared.resolved();
        return switch (schema.type()) {
            case STRING, ANY -> nodes.textNode("1");
            case INTEGER, NUMBER -> nodes.numberNode(1);
            case BOOLEAN -> nodes.booleanNode(true);
            case ARRAY -> nodes.arrayNode().add(sample(schema.items()));
            case OBJECT ->
                schema.properties().isEmpty()
                        ? nodes.objectNode().set(UNDECLARED, sample(schema.additionalProperties()))
                        : nodes.objectNode();
        };
    }
}
