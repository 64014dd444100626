package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The heading under which a report counts an object. The gravest come first. */
enum Outcome {
    CONFLICTS("with conflicts", "conflicted"),
    REFUSED("refused", "refused"),
    UNKNOWN("not previewed", "unknown"),
    PRUNED("pruned", "removed"),
    REMOVED("removed", "removed"),
    MODIFIED("modified", "modified"),
    CREATED("created", "added"),
    ADDED("added", "added"),
    CHANGED_BY_KUBECTL("changed only by kubectl", "changedByKubectl"),
    OWNERSHIP("with new owners only", "ownershipOnly"),
    UNCHANGED("unchanged", "unchanged");

    final String words;
    final String jsonName;

    Outcome(String words, String jsonName) {
        this.words = words;
        this.jsonName = jsonName;
    }

    static Outcome of(ObjectDiff diff, boolean isPreview) {
        if (!diff.conflicts().isEmpty()) {
            return CONFLICTS;
        }
        return switch (diff.status()) {
            case "refused" -> REFUSED;
            case "unknown" -> UNKNOWN;
            case "removed" -> isPreview ? PRUNED : REMOVED;
            case "added" -> isPreview ? CREATED : ADDED;
            case "unchanged" ->
                !diff.doubts().deletedByKubectl().isEmpty()
                        ? CHANGED_BY_KUBECTL
                        : diff.handovers().isEmpty() ? UNCHANGED : OWNERSHIP;
            default -> MODIFIED;
        };
    }

    /** How many objects have each outcome that any has. */
    static SortedMap<Outcome, Long> count(List<ObjectDiff> diffs, boolean isPreview) {
        return diffs.stream().collect(groupingBy(diff -> of(diff, isPreview), TreeMap::new, counting()));
    }
}
