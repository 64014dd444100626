package dev.fieldwise.schema.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A place in a schema, and how the values there merge.
 *
 * @param path such as {@code .spec.ports[].name}, with {@code []} for the items of a list and {@code .*} for the values of
 *     a map
 * @param insideAtomic whether an ancestor is owned whole, so that this field's own tags have no effect
 */
public record SchemaField(String path, Schema schema, Topology topology, boolean required, boolean insideAtomic) {
    /** A list may be a list of itself. */
    private static final int DEEPEST_DESCRIBED = 4;

    /** How a value is owned and merged. */
    public enum Merging {
        /** A string, a number or a boolean, which is one leaf. */
        SCALAR,
        /** A list that is replaced and owned whole. */
        ATOMIC_LIST,
        /** A list whose items are known by their values. */
        SET,
        /** A list whose items are known by their {@linkplain SchemaField#keys keys}. */
        KEYED_LIST,
        /** A map that is replaced and owned whole. */
        ATOMIC_MAP,
        /** A map whose members are owned one by one. */
        GRANULAR_MAP,
        /** The schema gives no type, so maps are granular and all else is atomic. */
        FREE_FORM;

        @Override
        public String toString() {
            return this == FREE_FORM
                    ? "free-form"
                    : name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** How the values here are owned and merged. */
    public Merging merging() {
        Schema target = schema.resolved();
        Schema.Type type = type();
        boolean isGranularMap = topology.isGranular(JsonNodeFactory.instance.objectNode());
        if (type == Schema.Type.ARRAY) {
            boolean isGranular = topology.isGranular(JsonNodeFactory.instance.arrayNode());
            return !isGranular
                    ? Merging.ATOMIC_LIST
                    : listTags().keyFields().isEmpty() ? Merging.SET : Merging.KEYED_LIST;
        }
        if (type == Schema.Type.OBJECT || !target.properties().isEmpty()) {
            return isGranularMap ? Merging.GRANULAR_MAP : Merging.ATOMIC_MAP;
        }
        Schema.Origin origin = target.origin();
        boolean isScalar = type != Schema.Type.ANY
                || target.tags().intOrString()
                || !target.constraints().oneOf().isEmpty()
                || (origin != null && origin.isScalar());
        return isScalar || schema.definitionName().endsWith(".Quantity") ? Merging.SCALAR : Merging.FREE_FORM;
    }

    /** The type in words, such as {@code list of Container} or {@code integer or string}. */
    public String describeType() {
        return describe(schema, 0);
    }

    /** The key fields of a keyed list, each with the default that an item without it is known by, or a missing node. */
    public Map<String, JsonNode> keys() {
        Tags tags = listTags();
        Schema.Origin origin = schema.resolved().origin();
        Map<String, JsonNode> defaults = origin == null ? Map.of() : origin.keyDefaults();
        Map<String, JsonNode> keys = new LinkedHashMap<>();
        for (String key : tags.isAssociative() ? tags.keyFields() : List.<String>of()) {
            Optional<JsonNode> fallback =
                    items().flatMap(item -> item.member(key)).map(field -> field.schema.effectiveDefault());
            keys.put(key, defaults.getOrDefault(key, fallback.orElse(MissingNode.getInstance())));
        }
        return keys;
    }

    /** The merging with any keys, such as {@code keyed list, by port and protocol}. */
    public String describeMerging() {
        return merging() + (merging() == Merging.KEYED_LIST ? ", by " + String.join(" and ", keys().keySet()) : "");
    }

    /** The declared members of a map, by name. */
    public SortedMap<String, SchemaField> members() {
        SortedMap<String, SchemaField> members = new TreeMap<>();
        schema.resolved()
                .properties()
                .keySet()
                .forEach(name -> members.put(name, member(name).orElseThrow()));
        return members;
    }

    /** A member of a map, declared or not. */
    public Optional<SchemaField> member(String name) {
        boolean isRequired = schema.resolved().constraints().required().contains(name);
        return Optional.ofNullable(schema.member(name))
                .map(member -> child(FieldPath.of(name).toString(), member, new PathElement.Member(name), isRequired));
    }

    /** The items of a list, or the values under a map's undeclared keys. */
    public Optional<SchemaField> items() {
        Schema type = schema.resolved();
        return Optional.ofNullable(type.items())
                .map(items -> child("[]", items, new PathElement.Index(0), false))
                .or(() -> Optional.ofNullable(type.additionalProperties())
                        .map(values -> child(".*", values, new PathElement.Member("*"), false)));
    }

    /** The type that is declared, which in an outline may be so only in some branches. */
    public Schema.Type type() {
        Schema target = schema.resolved();
        Schema.Origin origin = target.origin();
        return origin == null || target.type() != Schema.Type.ANY ? target.type() : origin.type();
    }

    private static String describe(Schema declared, int depth) {
        String name = declared.definitionName();
        if (!name.isEmpty() && !name.equals("#") && (!declared.refersToUnnamed() || depth > DEEPEST_DESCRIBED)) {
            return name.substring(name.lastIndexOf('.') + 1);
        }
        Schema schema = declared.resolved();
        Schema.Origin origin = schema.origin();
        if (origin != null && origin.type() == Schema.Type.ANY) {
            return origin.types();
        }
        if (schema.items() != null) {
            return "list of " + describe(schema.items(), depth + 1);
        }
        if (schema.additionalProperties() != null) {
            return "map of " + describe(schema.additionalProperties(), depth + 1);
        }
        Schema.Type type = origin == null ? schema.type() : origin.type();
        return schema.tags().intOrString() ? "integer or string" : type.toString();
    }

    /** The tags of a list. Those beside a reference win over the list's own. */
    public Tags listTags() {
        Tags own = schema.tags();
        return !own.listType().isEmpty() || own.isAssociative()
                ? own
                : schema.resolved().tags();
    }

    private SchemaField child(String step, Schema part, PathElement element, boolean isRequired) {
        boolean isAtomic = merging() == Merging.ATOMIC_LIST || merging() == Merging.ATOMIC_MAP;
        return new SchemaField(path + step, part, topology.below(element), isRequired, insideAtomic || isAtomic);
    }
}
