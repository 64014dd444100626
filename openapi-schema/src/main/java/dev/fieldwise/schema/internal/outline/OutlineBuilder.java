package dev.fieldwise.schema.internal.outline;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.reading.SchemaReader;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What all the schemas of one place have to say, as one {@link Schema} without composition. It declares the fields of every
 * branch, and is never stricter than they are, save that a tagged list must be a list.
 */
final class OutlineBuilder {
    private final ApplicableSchemas given;
    private final Set<JsonType> declaredTypes;
    private final ApplicableSchemas values;
    private final ApplicableSchemas maps;
    private final ApplicableSchemas lists;
    private final TagChoice mapTags;
    private final TagChoice listTags;

    OutlineBuilder(ApplicableSchemas given) {
        this.given = given;
        declaredTypes = given.declaredTypes();
        values = given.expanded(JsonType.NOT_NULL);
        maps = expandedFor(JsonType.OBJECT);
        lists = expandedFor(JsonType.ARRAY);
        mapTags = TagChoice.ofMaps(maps);
        listTags = TagChoice.ofLists(lists, declaredTypes);
    }

    /** Whether its members or items come through a reference, so that they may lead back here. */
    boolean mayContainItself() {
        List<JsonSchema> parts = Stream.concat(maps.all(), lists.all()).toList();
        return parts.stream().anyMatch(part -> part.reference != null || part.discriminator != null)
                && !(names().isEmpty()
                        && maps.otherMembers().isEmpty()
                        && lists.items().isEmpty());
    }

    /** The function gives the schema of a part, from its name and its candidates. */
    Schema toSchema(BiFunction<String, ApplicableSchemas, Schema> below) {
        Map<String, Schema> properties = new LinkedHashMap<>();
        names().forEach(name -> properties.put(name, below.apply(name, maps.member(name))));
        ApplicableSchemas others = maps.otherMembers();
        ApplicableSchemas items = lists.items();
        boolean closed = maps.certain().stream().anyMatch(OutlineBuilder::isClosed);
        Schema.Type type = listTags.tags().isAssociative() ? Schema.Type.ARRAY : JsonType.common(given.allowedTypes());
        boolean nullable = given.allowedTypes().contains(JsonType.NULL);
        boolean preserves = switch (type) {
            case OBJECT -> !closed && others.isEmpty();
            case ARRAY -> items.isEmpty();
            default -> type == Schema.Type.ANY;
        };
        return new Schema(
                type,
                format(),
                description(),
                Collections.unmodifiableMap(properties),
                closed || others.isEmpty() ? null : below.apply("values", others),
                closed,
                items.isEmpty() ? null : below.apply("items", items),
                nullable,
                JsonSchema.defaultOf(given.certain()),
                tags(preserves),
                constraints(nullable),
                null,
                values.certain().stream()
                        .flatMap(part -> part.own.rules().stream())
                        .toList(),
                origin());
    }

    /** Visits the candidates of all parts, and says of each whether it is inside a value that is owned whole. */
    void forEachPart(BiConsumer<ApplicableSchemas, Boolean> visitor) {
        boolean isAtomicMap = mapTags.tags().mapType().equals("atomic");
        names().forEach(name -> visitor.accept(maps.member(name), isAtomicMap));
        visitor.accept(maps.otherMembers(), isAtomicMap);
        visitor.accept(lists.items(), !listTags.tags().isAssociative());
        // These only test a value, so their tags say nothing.
        values.all()
                .flatMap(part -> Stream.of(
                        part.composition.not(),
                        part.composition.condition(),
                        part.items.contains(),
                        part.members.names()))
                .filter(Objects::nonNull)
                .forEach(test -> visitor.accept(new ApplicableSchemas(List.of(), Set.of(List.of(test))), true));
    }

    /** Notes what an outline cannot express. */
    void check(SchemaNode document, boolean insideAtomic) {
        values.possible().stream()
                .flatMap(List::stream)
                .filter(part -> !part.own.rules().isEmpty())
                .forEach(part -> document.at(part.place())
                        .get("x-kubernetes-validations")
                        .fault("a rule must hold for every value of its field, and this schema describes only some;"
                                + " move it to the schema that holds the alternatives"));
        for (TagChoice choice : List.of(mapTags, listTags)) {
            if (choice.source() != null && !choice.objection().isEmpty() && !insideAtomic) {
                document.at(choice.source().place()).fault(choice.objection() + "; a field has only one topology");
            }
        }
        JsonSchema list = listTags.source();
        if (list != null && listTags.objection().isEmpty()) {
            checkKeys(document.at(list.place()), insideAtomic);
        }
    }

    private void checkKeys(SchemaNode list, boolean insideAtomic) {
        Tags tags = listTags.tags();
        ApplicableSchemas items = lists.items();
        OutlineBuilder item = new OutlineBuilder(items);
        SchemaReader.checkListKeys(
                list.get("x-kubernetes-list-map-keys"),
                tags,
                key -> items.isEmpty()
                        || item.mayContainItself()
                        || item.names().contains(key));
        if (insideAtomic || !tags.isAssociative() || tags.keyFields().isEmpty()) {
            return;
        }
        if (!item.declaredTypes.equals(JsonType.ALL) && JsonType.common(item.declaredTypes) != Schema.Type.OBJECT) {
            list.fault("the items of a keyed list must be maps, but may be of type "
                    + JsonType.describe(item.declaredTypes));
        }
        tags.keyFields().stream()
                .filter(key -> defaultsOfKey(key).size() > 1)
                .forEach(key -> list.fault("the key " + key + " has different defaults in the branches of the items"));
    }

    private ApplicableSchemas expandedFor(JsonType type) {
        return declaredTypes.contains(type) ? given.expanded(Set.of(type)) : new ApplicableSchemas(List.of(), Set.of());
    }

    private List<String> names() {
        return maps.all()
                .flatMap(part -> part.members.properties().keySet().stream())
                .distinct()
                .toList();
    }

    private static boolean isClosed(JsonSchema schema) {
        JsonSchema others = schema.members.additional();
        return others != null
                && others.values.types().isEmpty()
                && schema.members.patterns().isEmpty();
    }

    private Schema.Origin origin() {
        String types = declaredTypes.equals(JsonType.ALL)
                ? "any"
                : declaredTypes.isEmpty() ? "nothing" : JsonType.describe(declaredTypes);
        boolean isScalar = Collections.disjoint(declaredTypes, List.of(JsonType.OBJECT, JsonType.ARRAY));
        return new Schema.Origin(
                place(),
                JsonType.common(declaredTypes),
                types,
                isScalar,
                keyDefaults(),
                isReadOnly(),
                values.all().anyMatch(part -> part.values.isWriteOnly()));
    }

    /** What one branch lets a client write is not. */
    private boolean isReadOnly() {
        Predicate<List<JsonSchema>> saysSo = schemas ->
                JsonSchema.parts(schemas, JsonType.NOT_NULL).stream().anyMatch(part -> part.values.isReadOnly());
        return saysSo.test(given.certain())
                || (!given.possible().isEmpty() && given.possible().stream().allMatch(saysSo));
    }

    /** Where lint points: at the tags, or else at the schema that gives the type. */
    private JsonPointer place() {
        return Stream.of(
                        Stream.ofNullable(listTags.source()),
                        values.all().filter(part -> part.own.type() != Schema.Type.ANY),
                        given.all())
                .flatMap(parts -> parts)
                .findFirst()
                .orElseThrow()
                .place();
    }

    /** What any branch calls a password is one, so that reports hide it. */
    private String format() {
        return values.all().anyMatch(part -> part.own.format().equals("password"))
                ? "password"
                : firstText(values.certain().stream(), Schema::format);
    }

    private String description() {
        return firstText(Stream.concat(given.all(), values.certain().stream()), Schema::description);
    }

    private static String firstText(Stream<JsonSchema> parts, Function<Schema, String> keyword) {
        return parts.map(part -> keyword.apply(part.own))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private Tags tags(boolean preserves) {
        // Keys without a list type have no effect, but lint reports them.
        Tags list = listTags.source() != null
                ? listTags.tags()
                : lists.all()
                        .map(part -> part.own.tags())
                        .filter(tags -> !tags.listMapKeys().isEmpty())
                        .findFirst()
                        .orElse(Tags.NONE);
        return new Tags(
                list.listType(),
                list.listMapKeys(),
                mapTags.tags().mapType(),
                list.patchStrategy(),
                list.patchMergeKey(),
                preserves,
                maps.all().anyMatch(part -> part.own.tags().embeddedResource()),
                isIntOrString(given.allowedTypes()));
    }

    private static boolean isIntOrString(Set<JsonType> types) {
        return types.stream()
                .filter(JsonType.NOT_NULL::contains)
                .collect(Collectors.toSet())
                .equals(Set.of(JsonType.INTEGER, JsonType.STRING));
    }

    private Map<String, JsonNode> keyDefaults() {
        Map<String, JsonNode> defaults = new HashMap<>();
        for (String key : listTags.tags().keyFields()) {
            defaultsOfKey(key).stream().findFirst().ifPresent(fallback -> defaults.put(key, fallback));
        }
        return defaults;
    }

    private List<JsonNode> defaultsOfKey(String key) {
        ApplicableSchemas field =
                lists.items().expanded(Set.of(JsonType.OBJECT)).member(key);
        return Stream.concat(Stream.of(field.certain()), field.possible().stream())
                .flatMap(schemas -> Stream.ofNullable(JsonSchema.defaultOf(schemas)))
                .distinct()
                .toList();
    }

    /** Of each keyword that always holds, the most specific. */
    private Constraints constraints(boolean nullable) {
        List<JsonNode> allowed = values.certain().stream()
                .flatMap(part -> Stream.ofNullable(nullable ? null : part.values.allowed()))
                .findFirst()
                .orElse(List.of());
        return new Constraints(
                required(),
                allowed,
                first(Constraints::minimum),
                first(Constraints::maximum),
                first(Constraints::multipleOf),
                narrowest(Constraints::length),
                narrowest(Constraints::items),
                narrowest(Constraints::properties),
                first(Constraints::pattern),
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    private List<String> required() {
        return maps.certain().stream()
                .flatMap(part -> Stream.concat(part.own.constraints().required().stream(), requiredByAll(part)))
                .distinct()
                .filter(name -> JsonSchema.parts(maps.member(name).certain(), JsonType.NOT_NULL).stream()
                        .noneMatch(part -> part.values.isExcused()))
                .toList();
    }

    /** The members that each alternative requires. */
    private static Stream<String> requiredByAll(JsonSchema schema) {
        Set<JsonType> object = Set.of(JsonType.OBJECT);
        return schema.choices().stream()
                .flatMap(choice -> choice.stream()
                        .filter(alternative -> alternative.admitsAny(object))
                        .map(alternative -> alternative.parts(object).stream()
                                .flatMap(part -> part.own.constraints().required().stream())
                                .toList())
                        .reduce((some, others) ->
                                some.stream().filter(others::contains).toList())
                        .stream())
                .flatMap(List::stream);
    }

    private <T> @Nullable T first(Function<Constraints, @Nullable T> keyword) {
        for (JsonSchema part : values.certain()) {
            T value = keyword.apply(part.own.constraints());
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private Constraints.Count narrowest(Function<Constraints, Constraints.Count> keyword) {
        return values.certain().stream()
                .map(part -> keyword.apply(part.own.constraints()))
                .reduce(
                        Constraints.ANY_NUMBER,
                        (one, other) -> new Constraints.Count(
                                Math.max(one.least(), other.least()), Math.min(one.most(), other.most())));
    }
}
