package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import dev.fieldwise.schema.model.TextPattern;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One schema of a plain OpenAPI document, as it is written, in the terms of JSON Schema 2020-12. It equals only itself. */
public final class JsonSchema {
    private final String path;

    /** The keywords that hold no schema and that Kubernetes has too: bounds, format, default, tags and rules. */
    public final Schema own;

    public final Values values;
    public final Members members;
    public final Items items;
    public final Composition composition;

    // The reader sets these two once all schemas of the document exist.
    public @Nullable JsonSchema reference;

    public @Nullable Discriminator discriminator;

    private final Map<Set<JsonType>, Set<JsonSchema>> partsByType = new ConcurrentHashMap<>();
    private volatile @Nullable Set<JsonType> types;
    private volatile @Nullable DefaultPaths defaultPaths;

    /**
     * What it says of a value as a whole.
     *
     * @param types none for the schema {@code false}
     * @param allowed what {@code enum} and {@code const} leave, or null if there is neither
     * @param isExcused whether a writer may leave it out though it is required, as one that is read-only before OpenAPI 3.1
     * @param isWrapper whether it only annotates the schemas that it is composed of
     */
    public record Values(
            Set<JsonType> types,
            @Nullable List<JsonNode> allowed,
            boolean isExcused,
            boolean isWrapper,
            boolean isReadOnly,
            boolean isWriteOnly) {}

    public record Members(
            Map<String, JsonSchema> properties,
            Map<TextPattern, JsonSchema> patterns,
            @Nullable JsonSchema additional,
            @Nullable JsonSchema unevaluated,
            @Nullable JsonSchema names,
            Map<String, List<String>> dependentRequired) {
        static final Members NONE = new Members(Map.of(), Map.of(), null, null, null, Map.of());

        /** All that describe the member of this name. */
        public List<JsonSchema> of(String name) {
            JsonSchema declared = properties.get(name);
            List<JsonSchema> found = new ArrayList<>(1);
            if (declared != null) {
                found.add(declared);
            }
            patterns.forEach((pattern, schema) -> {
                if (pattern.isFoundIn(name)) {
                    found.add(schema);
                }
            });
            return found.isEmpty() && additional != null ? List.of(additional) : found;
        }
    }

    public record Items(
            List<JsonSchema> prefix,
            @Nullable JsonSchema rest,
            @Nullable JsonSchema unevaluated,
            @Nullable JsonSchema contains,
            Constraints.Count containsCount,
            boolean unique) {
        static final Items NONE =
                new Items(List.of(), null, null, null, new Constraints.Count(1, Long.MAX_VALUE), false);

        @Nullable
        public JsonSchema at(int index) {
            return index < prefix.size() ? prefix.get(index) : rest;
        }
    }

    /** The schemas that apply to the very same value. */
    public record Composition(
            List<JsonSchema> allOf,
            List<JsonSchema> anyOf,
            List<JsonSchema> oneOf,
            @Nullable JsonSchema not,
            @Nullable JsonSchema condition,
            @Nullable JsonSchema then,
            @Nullable JsonSchema otherwise,
            Map<String, JsonSchema> dependent) {
        static final Composition NONE =
                new Composition(List.of(), List.of(), List.of(), null, null, null, null, Map.of());

        /** Those that a discriminator chooses from. */
        public List<JsonSchema> alternatives() {
            return oneOf.isEmpty() ? anyOf : oneOf;
        }
    }

    JsonSchema(String path, Schema own, Values values, Members members, Items items, Composition composition) {
        this.path = path;
        this.own = own;
        this.values = values;
        this.members = members;
        this.items = items;
        this.composition = composition;
    }

    public JsonPointer place() {
        return JsonPointer.compile(path);
    }

    /** The parts of all schemas that hold for one member of its maps. */
    public Stream<JsonSchema> partsOfMember(String name) {
        return parts(Set.of(JsonType.OBJECT)).stream()
                .flatMap(part -> parts(part.members.of(name), JsonType.NOT_NULL).stream());
    }

    /** Whether it holds no other schema, and no tag or rule. */
    public boolean isLeaf() {
        return reference == null
                && discriminator == null
                && members.equals(Members.NONE)
                && items.equals(Items.NONE)
                && composition.equals(Composition.NONE)
                && own.tags().equals(Tags.NONE)
                && own.rules().isEmpty();
    }

    /** What it inherits from, the most general first. */
    public List<JsonSchema> bases() {
        return reference == null
                ? composition.allOf
                : Stream.concat(Stream.of(reference), composition.allOf.stream())
                        .toList();
    }

    /** The lists that a value must match one of. That of a parent's own subtypes is left out, since they lead back here. */
    public List<List<JsonSchema>> choices() {
        if (composition.alternatives().isEmpty()) {
            return List.of();
        }
        return Stream.of(composition.oneOf, composition.anyOf)
                .filter(choice -> !choice.isEmpty())
                .skip(discriminator != null && discriminator.hasSubtypes() ? 1 : 0)
                .toList();
    }

    /** The schemas that describe some of its values only, apart from subtypes. */
    public Stream<JsonSchema> branches() {
        return Stream.of(
                        choices().stream().flatMap(List::stream),
                        Stream.ofNullable(composition.then),
                        Stream.ofNullable(composition.otherwise),
                        composition.dependent.values().stream())
                .flatMap(schemas -> schemas);
    }

    /** The types that its values can have, as far as its composition tells. */
    public Set<JsonType> types() {
        Set<JsonType> known = types;
        if (known == null) {
            known = JsonType.copyOf(values.types);
            for (JsonSchema base : bases()) {
                known.retainAll(base.types());
            }
            for (List<JsonSchema> choice : choices()) {
                Set<JsonType> offered = EnumSet.noneOf(JsonType.class);
                choice.forEach(alternative -> offered.addAll(alternative.types()));
                known.retainAll(offered);
            }
            if (own.nullable()) {
                known.add(JsonType.NULL);
            }
            if (values.allowed != null) {
                known.retainAll(values.allowed.stream().map(JsonType::of).toList());
            }
            types = known;
        }
        return known;
    }

    public DefaultPaths defaultPaths() {
        DefaultPaths known = defaultPaths;
        if (known == null) {
            known = new DefaultPaths(List.of(this));
            defaultPaths = known;
        }
        return known;
    }

    public boolean admitsAny(Set<JsonType> wanted) {
        return !Collections.disjoint(types(), wanted);
    }

    /**
     * This schema and all others that hold for each of its values of these types: its bases, and whatever the alternatives that
     * take such a value have in common. A schema comes before those that it refines.
     */
    public Set<JsonSchema> parts(Set<JsonType> wanted) {
        Set<JsonSchema> parts = partsByType.get(wanted);
        if (parts == null) {
            parts = new LinkedHashSet<>(List.of(this));
            for (List<JsonSchema> choice : choices()) {
                append(commonParts(choice, wanted), parts);
            }
            List<JsonSchema> bases = bases();
            for (int index = bases.size() - 1; index >= 0; index--) {
                append(bases.get(index).parts(wanted), parts);
            }
            partsByType.put(wanted, parts);
        }
        return parts;
    }

    /** The parts of schemas that all hold. */
    public static Set<JsonSchema> parts(Collection<JsonSchema> schemas, Set<JsonType> wanted) {
        Set<JsonSchema> parts = new LinkedHashSet<>();
        schemas.forEach(schema -> append(schema.parts(wanted), parts));
        return parts;
    }

    /** Of schemas that all hold, the most specific default. */
    public static @Nullable JsonNode defaultOf(Collection<JsonSchema> schemas) {
        for (JsonSchema part : parts(schemas, JsonType.NOT_NULL)) {
            if (part.own.defaultValue() != null) {
                return part.own.defaultValue();
            }
        }
        return null;
    }

    private static Set<JsonSchema> commonParts(List<JsonSchema> alternatives, Set<JsonType> wanted) {
        Set<JsonSchema> common = null;
        for (JsonSchema alternative : alternatives) {
            if (alternative.admitsAny(wanted)) {
                common = common == null ? new LinkedHashSet<>(alternative.parts(wanted)) : common;
                common.retainAll(alternative.parts(wanted));
            }
        }
        return common == null ? Set.of() : common;
    }

    /** A base that several share moves behind the last of them. */
    private static void append(Set<JsonSchema> more, Set<JsonSchema> parts) {
        more.forEach(parts::remove);
        parts.addAll(more);
    }

    @Override
    public String toString() {
        return "#" + path;
    }
}
