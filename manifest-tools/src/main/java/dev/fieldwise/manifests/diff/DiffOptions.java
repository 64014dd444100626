package dev.fieldwise.manifests.diff;

import dev.fieldwise.manifests.Progress;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import java.util.ArrayList;
import java.util.List;

/** What to compare, as the flags of {@code fieldwise diff} say it. Each method changes these options and returns them. */
public final class DiffOptions {
    final List<IgnoreRule> ignored = new ArrayList<>();
    boolean showsSecrets;
    boolean comparesOwners;
    boolean findsRenames = true;
    String namespace = "";
    Progress progress = Progress.SILENT;

    /** Options that ignore nothing, and hide credentials. */
    public DiffOptions() {}

    /**
     * Hides a field and all below it, such as {@code Deployment:.spec.replicas} or {@code checksum/*}.
     *
     * @throws IllegalArgumentException if that is no rule
     */
    public DiffOptions ignore(String rule) {
        return ignore(rule, "--ignore " + rule);
    }

    /** The same, with what a finding calls the rule. */
    public DiffOptions ignore(String rule, String label) {
        ignored.add(new IgnoreRule(rule, label));
        return this;
    }

    /** Sets whether changes, conflicts and patches show credentials. */
    public DiffOptions showSecrets(boolean shown) {
        showsSecrets = shown;
        return this;
    }

    /** Between two snapshots, sets whether a field that changed hands is a difference too. */
    public DiffOptions compareOwners(boolean compared) {
        comparesOwners = compared;
        return this;
    }

    /** Between files, false takes a name with a new hash for another object, as a JSON Patch needs it. */
    public DiffOptions findRenames(boolean found) {
        findsRenames = found;
        return this;
    }

    /** Between files, sets the namespace of manifests that name none. */
    public DiffOptions namespace(String name) {
        namespace = name;
        return this;
    }

    /** Sets who is told how many objects are compared. */
    public DiffOptions progress(Progress listener) {
        progress = listener;
        return this;
    }
}
