package dev.fieldwise.manifests.diff;

/** The heading under which a report counts an object. The gravest come first. */
public enum DiffOutcome {
    /** Others own fields that the apply changes. */
    CONFLICTS("with conflicts", "conflicted"),
    /** A cluster refuses it. */
    REFUSED("refused", "refused"),
    /** It may or may not differ. */
    UNKNOWN("not previewed", "unknown"),
    /** It is live, and the manifests lack it. */
    PRUNED("pruned", "removed"),
    /** Only the old files have it. */
    REMOVED("removed", "removed"),
    /** Some of its fields differ. */
    MODIFIED("modified", "modified"),
    /** The apply creates it. */
    CREATED("created", "added"),
    /** Only the new files have it. */
    ADDED("added", "added"),
    /** A bare apply leaves it, and kubectl deletes some of its fields. */
    CHANGED_BY_KUBECTL("changed only by kubectl", "changedByKubectl"),
    /** Only the owners of some fields differ. */
    OWNERSHIP("with new owners only", "ownershipOnly"),
    /** Nothing differs. */
    UNCHANGED("unchanged", "unchanged");

    private final String words;
    private final String jsonName;

    DiffOutcome(String words, String jsonName) {
        this.words = words;
        this.jsonName = jsonName;
    }

    /** What a report for people calls it. */
    public String words() {
        return words;
    }

    /** Its member in the counts of the JSON report. */
    public String jsonName() {
        return jsonName;
    }
}
