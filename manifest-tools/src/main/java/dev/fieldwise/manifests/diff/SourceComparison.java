package dev.fieldwise.manifests.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.compare.KustomizeGaps;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compares two files or folders as wholes: their documents, and what was not read as one. */
record SourceComparison(Manifests before, Manifests after) {
    ManifestDiff compare(ClusterSettings cluster, DiffOptions options) {
        Manifests both = Manifests.concat(List.of(before, after)).requireReadable();
        if (both.documents().isEmpty()
                && both.otherDocuments().isEmpty()
                && both.findings().stream().anyMatch(finding -> finding.code() == Code.OTHER_FILE)
                && both.findings().stream().noneMatch(finding -> finding.code() == Code.CHART_FILE)) {
            // Two folders of which nothing could be read must not pass for equal.
            String empty = both.findings().stream()
                    .filter(finding -> finding.code() == Code.NO_OBJECTS)
                    .map(finding -> finding + "\n")
                    .collect(joining());
            throw new BadInputException(empty + String.join(", ", both.sources())
                    + ": there is no manifest to compare; --all-files reads the files that were skipped");
        }
        Set<Finding> findings = new LinkedHashSet<>();
        for (Finding finding : both.findings()) {
            if (finding.code() == Code.NO_OBJECTS) {
                // A side with no file is compared like any other.
                findings.add(finding.asWarning());
            } else if (finding.code() != Code.KUSTOMIZE_CONFIG && !isCompared(finding, both)) {
                findings.add(finding);
            }
        }
        if (!cluster.type().isEmpty()) {
            ObjectComparison comparing =
                    new ObjectComparison(Catalog.of(cluster, Manifests.NONE, findings::add), options);
            List<ObjectDiff> resources = new PlainComparison(
                            comparing, comparing.catalog().plainType().orElseThrow())
                    .compare(before, after);
            findings.addAll(comparing.unusedRules());
            return new ManifestDiff(resources, List.copyOf(findings), "", false);
        }
        ObjectComparison comparing = new ObjectComparison(Catalog.of(cluster, before, after, findings::add), options);
        List<ObjectDiff> objects = new FileComparison(comparing, findings::add).compare(before, after);
        if (options.comparesOwners) {
            objects = new OwnershipComparison(comparing).addTo(objects, before, after);
        }
        findings.addAll(changedFiles(
                KustomizeGaps::rawInputs,
                "kustomize reads this file, which differs; give both sides with -k to see what that changes"));
        findings.addAll(changedFiles(
                side -> filesWith(Code.CHART_FILE, side),
                "this file of a chart differs; render both sides to see what that changes"));
        findings.addAll(
                changedFiles(side -> filesWith(Code.ENCRYPTED, side), "this file is encrypted whole, and differs"));
        findings.addAll(changedFiles(
                side -> filesWith(Code.NO_MANIFEST, side).filter(file -> !hasDocuments(file.toString(), both)),
                "this file differs, and does not parse"));
        findings.addAll(comparing.unusedRules());
        return new ManifestDiff(
                withUnread(objects, both.clusters()),
                List.copyOf(findings),
                comparing.catalog().schemas().kubernetesRelease(),
                false);
    }

    /** A file's path inside the folder that was read. It is empty if the source is that file. */
    static Optional<Path> inside(Manifests side, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return side.sources().stream()
                .map(source -> Path.of(source).toAbsolutePath().normalize())
                .filter(whole::startsWith)
                .findFirst()
                .map(folder -> folder.relativize(whole));
    }

    /** Such a file is no manifest, and still ends up in what is built. Its content may be secret, so it is only named. */
    private List<Finding> changedFiles(Function<Manifests, Stream<Path>> among, String message) {
        Map<Path, Path> old = new HashMap<>();
        among.apply(before).forEach(file -> inside(before, file).ifPresent(name -> old.put(name, file)));
        List<Path> changed = new ArrayList<>();
        among.apply(after)
                .distinct()
                .forEach(file -> inside(after, file).ifPresent(name -> {
                    Path earlier = old.remove(name);
                    if (earlier == null || !isSame(earlier, file)) {
                        changed.add(file);
                    }
                }));
        old.values().stream().sorted().forEach(changed::add);
        return changed.stream()
                .map(file -> Finding.at(Position.of(file.toString()), Code.NOT_BUILT, message))
                .toList();
    }

    private static Stream<Path> filesWith(Code code, Manifests side) {
        return side.findings().stream()
                .filter(finding -> finding.code() == code)
                .map(finding -> Path.of(requireNonNull(finding.position()).source()));
    }

    /** A file that holds no manifest is compared as the documents that it has, and one that is encrypted whole by its bytes. */
    private static boolean isCompared(Finding skipped, Manifests both) {
        return skipped.code() == Code.ENCRYPTED
                || (skipped.code() == Code.NO_MANIFEST
                        && hasDocuments(requireNonNull(skipped.position()).source(), both));
    }

    private static boolean hasDocuments(String file, Manifests both) {
        return both.otherDocuments().stream()
                .anyMatch(document -> document.position().source().equals(file));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return (Files.isRegularFile(one) && Files.isRegularFile(other))
                    ? Files.mismatch(one, other) < 0
                    : Files.isRegularFile(one) == Files.isRegularFile(other);
        } catch (IOException e) {
            throw BadInputException.unreadable(other.toString(), e);
        }
    }

    /** What a snapshot could not read has neither come nor gone, and is not known to be the same. */
    private static List<ObjectDiff> withUnread(List<ObjectDiff> diffs, List<ClusterState> snapshots) {
        Map<ObjectId, String> unread = new LinkedHashMap<>();
        snapshots.forEach(snapshot -> unread.putAll(snapshot.unread()));
        List<ObjectDiff> all = new ArrayList<>(diffs);
        all.removeIf(diff -> unread.containsKey(ObjectId.of(diff.target())));
        unread.forEach((object, reason) -> all.add(ObjectDiff.withoutChanges(object.withoutVersion(), object.toString())
                .adding(List.of(
                        new Finding(Diagnostic.of(Code.NOT_PREVIEWED, reason), null, object.withoutVersion())))));
        return all;
    }
}
