package dev.fieldwise.manifests.internal.compare;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.Set;

/** What a finding means for a diff. A code that is not named here counts as the gravest sort of gap. */
public final class Gaps {
    /** With these, every change that the inputs make is still shown. */
    private static final Set<Code> HIDE_NOTHING = Set.of(
            Code.UNKNOWN_KIND,
            Code.PARTLY_CHECKED,
            Code.UNKNOWN_CONVERSION,
            Code.NO_OBJECTS,
            Code.UNKNOWN_RELEASE,
            Code.UNKNOWN_OBJECTS,
            Code.UNKNOWN_USER,
            Code.WEBHOOKS,
            Code.DEPENDS_ON_CLUSTER);

    /** A sound change meets these on an ordinary cluster, with an account that reads just what its manifests need. */
    private static final Set<Code> BEYOND_THE_USER = Set.of(
            Code.PARTLY_CHECKED,
            Code.UNKNOWN_CONVERSION,
            Code.NEEDS_WEBHOOK,
            Code.ENCRYPTED,
            Code.ASSUMED_NEW,
            Code.OUT_OF_REACH,
            Code.UNKNOWN_RELEASE,
            Code.WEBHOOKS,
            Code.DEPENDS_ON_CLUSTER);

    private Gaps() {}

    public static boolean isGap(Finding finding) {
        return finding.severity() == Diagnostic.Severity.NOT_CHECKED;
    }

    public static boolean mayHideChange(Finding finding) {
        return isGap(finding) && !HIDE_NOTHING.contains(finding.code());
    }

    public static boolean canBeClosed(Finding finding) {
        return isGap(finding) && !BEYOND_THE_USER.contains(finding.code());
    }

    /** Whether a cluster takes the object by itself, and refuses it among the others, or refuses its Pods. */
    public static boolean foretellsRefusal(Finding finding) {
        return finding.code() == Code.PODS_REFUSED
                || finding.code() == Code.QUOTA_EXCEEDED
                || finding.code() == Code.NODE_PORT_TAKEN;
    }

    /** Whether nothing can be said of the finding's object. */
    public static boolean leavesNoResult(Finding finding) {
        return finding.object() != null
                && (finding.code() == Code.NOT_PREVIEWED || finding.code() == Code.NEEDS_WEBHOOK);
    }
}
