package dev.fieldwise.schema.internal.lint;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.SchemaField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the fields of one subject that merge otherwise than they did. */
public final class TopologyChanges {
    private final LintSubject subject;
    private final List<LintWarning> warnings = new ArrayList<>();
    private final Set<List<String>> followed = new HashSet<>();

    private TopologyChanges(LintSubject subject) {
        this.subject = subject;
    }

    public static List<LintWarning> between(LintSubject before, LintSubject after) {
        TopologyChanges changes = new TopologyChanges(after);
        changes.compare(before.root(), after.root(), after.place(), 0);
        return changes.warnings;
    }

    private void compare(SchemaField before, SchemaField after, JsonPointer byPath, int depth) {
        JsonPointer place = LintSubject.placeOf(after, byPath);
        if (depth > Limits.OBJECT_DEPTH) {
            return; // no object reaches here
        }
        boolean wasWhole = isOwnedWhole(before);
        boolean isWhole = isOwnedWhole(after);
        String oldType = before.schema().definitionName();
        String newType = after.schema().definitionName();
        boolean sharesDefinition =
                !oldType.isEmpty() && oldType.equals(newType) && !after.schema().refersToUnnamed();
        // A definition that both refer to is compared as a subject of its own.
        if ((wasWhole && isWhole)
                || (sharesDefinition
                        && before.schema().tags().equals(after.schema().tags()))) {
            return;
        }
        if (wasWhole != isWhole
                || isList(before) != isList(after)
                || !before.keys().equals(after.keys())) {
            String change = before.describeMerging().equals(after.describeMerging())
                    ? "the default of a key has changed"
                    : "was " + before.describeMerging() + "; is now " + after.describeMerging();
            warnings.add(subject.warn(
                    LintWarning.Rule.TOPOLOGY_CHANGED, after, place, change + ". " + consequence(wasWhole, isWhole)));
        } else if (!sharesDefinition
                && ((oldType + newType).isEmpty()
                        || followed.add(List.of(
                                oldType, newType, oldType.isEmpty() || newType.isEmpty() ? after.path() : "")))) {
            after.members()
                    .forEach((name, member) -> before.member(name)
                            .ifPresent(old -> compare(
                                    old,
                                    member,
                                    place.appendProperty("properties").appendProperty(name),
                                    depth + 1)));
            after.items()
                    .ifPresent(items -> before.items()
                            .ifPresent(old -> compare(old, items, LintSubject.placeOfItems(after, place), depth + 1)));
        }
    }

    private static String consequence(boolean wasWhole, boolean isWhole) {
        if (isWhole) {
            return "Whoever owned a part comes to own all of it, and they conflict";
        }
        return wasWhole
                ? "Its owners own none of its parts, so what they drop is not pruned"
                : "Stored owners name items by their old identities, so those are not pruned";
    }

    private static boolean isOwnedWhole(SchemaField field) {
        return Set.of(SchemaField.Merging.SCALAR, SchemaField.Merging.ATOMIC_LIST, SchemaField.Merging.ATOMIC_MAP)
                .contains(field.merging());
    }

    private static boolean isList(SchemaField field) {
        return field.type() == Schema.Type.ARRAY;
    }
}
