package dev.fieldwise.manifests.diff;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.model.Code;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The differences between two sets of manifests, or those that an apply makes. Every verdict and format comes from this data alone.
 *
 * @param objects all that were looked at, the unchanged ones too
 * @param findings those about no one object, such as a file that was skipped
 * @param kubernetesVersion the release whose rules it goes by, or empty for plain resources
 * @param isPreview whether it is of an apply
 */
public record ManifestDiff(
        List<ObjectDiff> objects, List<Finding> findings, String kubernetesVersion, boolean isPreview) {
    /** Copies the lists. */
    public ManifestDiff {
        objects = List.copyOf(objects);
        findings = List.copyOf(findings);
    }

    /**
     * Compares files, folders or snapshots, object by object.
     *
     * @throws dev.fieldwise.manifests.BadInputException if a file does not parse, or files were skipped and neither side has a document
     */
    public static ManifestDiff between(
            Manifests before, Manifests after, ClusterSettings cluster, DiffOptions options) {
        return new SourceComparison(before, after).compare(cluster, options);
    }

    /** Compares the live objects with what an apply makes of them. */
    public static ManifestDiff of(ApplyPlan plan, DiffOptions options) {
        return ApplyPreview.of(plan, options);
    }

    /** How many objects have each outcome that any has, the gravest first. */
    public SortedMap<DiffOutcome, Long> counts() {
        return objects.stream().collect(groupingBy(object -> object.outcome(isPreview), TreeMap::new, counting()));
    }

    /** Whether something differs, or a gap may hide that it does. */
    public boolean mayDiffer() {
        return gaps().stream().anyMatch(Gaps::mayHideChange)
                || objects.stream()
                        .anyMatch(object -> !object.changes().isEmpty()
                                || !object.conflicts().isEmpty()
                                || !object.hasResult()
                                || (!isPreview && !object.ownership().isEmpty()));
    }

    /** All that was not checked, of the objects and otherwise. */
    public List<Finding> gaps() {
        return Stream.concat(findings.stream(), objects.stream().flatMap(object -> object.findings().stream()))
                .filter(Gaps::isGap)
                .toList();
    }

    /** The gaps that a file, a flag or a right would close, on which {@code --strict} fails. */
    public List<Finding> closableGaps() {
        return gaps().stream().filter(Gaps::canBeClosed).toList();
    }

    /** The objects whose Pods would be refused, or that lack room in a quota or a node port. {@code --strict} fails on these too. */
    public List<ObjectDiff> failingLater() {
        return objects.stream()
                .filter(object -> object.findings().stream().anyMatch(Gaps::foretellsRefusal))
                .toList();
    }

    /** The objects that hold what only a later release accepts. {@code --strict} fails on these too. */
    public List<ObjectDiff> needingLaterRelease() {
        return objects.stream()
                .filter(object -> object.findings().stream().anyMatch(finding -> finding.code() == Code.LATER_RELEASE))
                .toList();
    }
}
