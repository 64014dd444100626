package dev.fieldwise.schema.internal.outline;

import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The schema whose tags say how the lists, or the maps, at one place merge.
 *
 * @param source null if none has such tags
 * @param objection why the tags of the source cannot hold for all values there, or the empty string
 */
record TagChoice(@Nullable JsonSchema source, String objection) {
    private static final String ATOMIC_LIST = "an atomic list";
    private static final String GRANULAR_MAP = "a granular map";

    /** The candidates are expanded for lists. The types are those that the place is declared to have. */
    static TagChoice ofLists(ApplicableSchemas lists, Set<JsonType> types) {
        TagChoice choice = of(lists, JsonType.ARRAY, TagChoice::listMerging, ATOMIC_LIST);
        Tags tags = choice.tags();
        if (!choice.objection.isEmpty()
                || !tags.isAssociative()
                || types.equals(JsonType.ALL)
                || JsonType.common(types) == Schema.Type.ARRAY) {
            return choice;
        }
        return new TagChoice(
                choice.source,
                "this is " + listMerging(tags) + ", but the field may be of type " + JsonType.describe(types));
    }

    static TagChoice ofMaps(ApplicableSchemas maps) {
        return of(maps, JsonType.OBJECT, TagChoice::mapMerging, GRANULAR_MAP);
    }

    /** There are none if there is an objection, which inside an atomic value is no fault. */
    Tags tags() {
        return source == null || !objection.isEmpty() ? Tags.NONE : source.own.tags();
    }

    private static TagChoice of(
            ApplicableSchemas candidates, JsonType type, Function<Tags, String> merging, String usual) {
        List<JsonSchema> voices = tagged(candidates.certain(), type, merging);
        boolean isSettled = !voices.isEmpty();
        List<JsonSchema> untagged = new ArrayList<>();
        for (List<JsonSchema> branch : candidates.possible()) {
            List<JsonSchema> tagged = tagged(branch, type, merging);
            voices.addAll(tagged);
            // A branch that declares such a value and leaves it untagged means the usual merging.
            if (!isSettled && tagged.isEmpty() && branch.stream().anyMatch(part -> declares(part, type))) {
                untagged.add(branch.get(0));
            }
        }
        if (voices.isEmpty()) {
            return new TagChoice(null, "");
        }
        JsonSchema source = voices.get(0);
        String chosen = merging.apply(source.own.tags());
        voices.addAll(untagged);
        for (JsonSchema other : voices) {
            String said = merging.apply(other.own.tags());
            said = said.isEmpty() ? usual : said;
            if (!said.equals(chosen)) {
                return new TagChoice(source, "this is " + chosen + ", but " + other + " makes the same field " + said);
            }
        }
        return new TagChoice(source, "");
    }

    private static boolean declares(JsonSchema schema, JsonType type) {
        return !schema.values.types().equals(JsonType.ALL)
                && schema.values.types().contains(type);
    }

    /** A tag beside a reference or an {@code allOf} replaces those behind it. */
    private static List<JsonSchema> tagged(List<JsonSchema> parts, JsonType type, Function<Tags, String> merging) {
        List<JsonSchema> tagged = new ArrayList<>();
        for (JsonSchema part : parts) {
            if (!merging.apply(part.own.tags()).isEmpty()
                    && tagged.stream()
                            .noneMatch(outer -> outer.parts(Set.of(type)).contains(part))) {
                tagged.add(part);
            }
        }
        return tagged;
    }

    private static String listMerging(Tags tags) {
        if (!tags.isAssociative()) {
            return tags.listType().isEmpty() ? "" : ATOMIC_LIST;
        }
        return tags.keyFields().isEmpty()
                ? "a set"
                : "a list keyed by "
                        + String.join(
                                " and ", tags.keyFields().stream().sorted().toList());
    }

    private static String mapMerging(Tags tags) {
        return tags.mapType().isEmpty() ? "" : tags.mapType().equals("atomic") ? "an atomic map" : GRANULAR_MAP;
    }
}
