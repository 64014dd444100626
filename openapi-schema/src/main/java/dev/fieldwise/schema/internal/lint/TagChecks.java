package dev.fieldwise.schema.internal.lint;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.schema.model.LintWarning.Rule;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.SchemaField;
import dev.fieldwise.schema.model.Tags;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Checks the tags of every list in one subject. A definition that it refers to is a subject of its own. */
public final class TagChecks {
    private final LintSubject subject;
    private final List<LintWarning> warnings = new ArrayList<>();
    private final Set<Schema.Reference> followed = new HashSet<>();

    private TagChecks(LintSubject subject) {
        this.subject = subject;
    }

    public static List<LintWarning> of(LintSubject subject) {
        TagChecks checks = new TagChecks(subject);
        checks.walk(subject.root(), subject.place());
        return checks.warnings;
    }

    private void walk(SchemaField field, JsonPointer byPath) {
        Schema schema = field.schema();
        JsonPointer place = LintSubject.placeOf(field, byPath);
        boolean isReference = schema.reference() != null && !schema.refersToUnnamed();
        if (schema.reference() != null && !isReference && !followed.add(schema.reference())) {
            return;
        }
        if (field.type() == Schema.Type.ARRAY
                && !subject.hasInherited(place)
                && (!isReference || !field.listTags().equals(schema.resolved().tags()))) {
            checkList(field, (rule, message) -> warnings.add(subject.warn(rule, field, place, message)));
        }
        JsonPointer unnamed =
                schema.reference() == null ? null : schema.reference().unnamedAt();
        // What lies below another subject's schema is that one's, which also keeps this walk short.
        if (!isReference && (unnamed == null || !subject.hasInherited(unnamed))) {
            field.members()
                    .forEach((name, member) ->
                            walk(member, place.appendProperty("properties").appendProperty(name)));
            field.items().ifPresent(items -> walk(items, LintSubject.placeOfItems(field, place)));
        }
    }

    private static void checkList(SchemaField list, BiConsumer<Rule, String> warn) {
        Tags tags = list.listTags();
        if (tags.listType().isEmpty() && !tags.isAssociative()) {
            warn.accept(
                    Rule.UNTAGGED_LIST,
                    "the list has no valid x-kubernetes-list-type, so it is atomic: one manager owns all of it");
        }
        if (tags.isAssociative()
                && tags.keyFields().isEmpty()
                && !tags.listType().equals("map")
                && list.items().filter(item -> !isScalar(item)).isPresent()) {
            warn.accept(
                    Rule.NON_SCALAR_SET,
                    "the items of a set must be scalars, or every apply of it fails; make it a map list");
        }
        if (!tags.listMapKeys().isEmpty() && !tags.listType().equals("map")) {
            warn.accept(
                    Rule.STRAY_KEYS, "x-kubernetes-list-map-keys has no effect without x-kubernetes-list-type: map");
        }
        for (String key : list.keys().keySet()) {
            Optional<SchemaField> field = list.items().flatMap(item -> item.member(key));
            if (field.filter(SchemaField::required).isEmpty()
                    && requireNonNull(list.keys().get(key)).isMissingNode()) {
                warn.accept(
                        Rule.OPTIONAL_KEY,
                        "the key " + key + " is neither required nor defaulted, so an item can lack its identity");
            }
            if (field.filter(found -> !isScalar(found)).isPresent()) {
                warn.accept(Rule.NON_SCALAR_KEY, "the key " + key + " is not a string, a number or a boolean");
            }
        }
        if (!tags.listType().isEmpty()
                && (!tags.patchStrategy().isEmpty() || !tags.patchMergeKey().isEmpty())) {
            String legacy = describe(
                    tags.patchStrategy().contains("merge"),
                    tags.patchMergeKey().isEmpty() ? List.of() : List.of(tags.patchMergeKey()));
            String current = describe(tags.isAssociative(), tags.keyFields());
            if (!legacy.equals(current)) {
                warn.accept(
                        Rule.LEGACY_TAGS_DISAGREE,
                        "server-side apply " + current + ", but by the patch tags client-side apply " + legacy);
            }
        }
    }

    private static String describe(boolean merges, List<String> keys) {
        return !merges ? "replaces the list" : "merges by " + (keys.isEmpty() ? "value" : String.join(" and ", keys));
    }

    private static boolean isScalar(SchemaField field) {
        return field.merging() == SchemaField.Merging.SCALAR;
    }
}
