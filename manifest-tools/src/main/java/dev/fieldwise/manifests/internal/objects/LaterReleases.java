package dev.fieldwise.manifests.internal.objects;

import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Where nobody has chosen a release, tries on the later ones what the default refuses. Each is loaded when it is first tried. */
public final class LaterReleases {
    private final Catalog usual;
    private final Map<ReleaseNumber, Catalog> catalogs = new HashMap<>();

    /** The result that stands, and a warning for each refusal of the default release that it is rid of. */
    public record Verdict<T>(T result, List<Finding> warnings) {}

    public LaterReleases(Catalog usual) {
        this.usual = usual;
    }

    /** The result of the first release that accepts an object, or else of the first that lifts the most of its refusals. */
    public <T> Verdict<T> judge(Target target, Function<Catalog, T> attempt, Function<T, List<Finding>> findingsOf) {
        Verdict<T> best = new Verdict<>(attempt.apply(usual), List.of());
        List<Finding> refusals = refusalsAmong(findingsOf.apply(best.result));
        if (refusals.isEmpty()
                || !usual.hasDefaultRelease()
                || !usual.kindOf(target).map(Kind::builtIn).orElse(true)) {
            return best;
        }
        Map<Finding, Finding> firstWarnings = new LinkedHashMap<>();
        for (ReleaseNumber release : ReleaseNumber.bundled()) {
            if (release.minor() <= ReleaseNumber.DEFAULT.minor()) {
                continue;
            }
            Catalog later = catalogs.computeIfAbsent(release, usual::forRelease);
            if (later.versionOf(target).isEmpty() || areAllMisspelt(target, refusals, later)) {
                continue;
            }
            T result = attempt.apply(later);
            List<Finding> left = refusalsAmong(findingsOf.apply(result));
            List<Finding> warnings = lifted(target, refusals, left, later).stream()
                    .map(refusal -> firstWarnings.computeIfAbsent(refusal, unused -> warning(target, refusal, release)))
                    .toList();
            if (left.isEmpty()) {
                return new Verdict<>(result, warnings);
            }
            if (warnings.size() > best.warnings.size()) {
                best = new Verdict<>(result, warnings);
            }
        }
        return best;
    }

    /** A release with a refusal of its own may have stopped before it met the others, so then only its schema tells. */
    private List<Finding> lifted(Target target, List<Finding> refusals, List<Finding> left, Catalog later) {
        Set<FieldPath> stillRefused = pathsOf(left);
        boolean cameAsFar = pathsOf(refusals).containsAll(stillRefused);
        List<Finding> lifted = new ArrayList<>();
        for (Finding refusal : refusals) {
            FieldPath path = refusal.diagnostic().path();
            if (usual.versionOf(target).isEmpty()
                    || (cameAsFar && !stillRefused.contains(path))
                    || (!hasField(usual, target, path) && hasField(later, target, path))) {
                lifted.add(refusal);
            }
        }
        return lifted;
    }

    /** This is the usual fault, and needs no handler of the later release. */
    private boolean areAllMisspelt(Target target, List<Finding> refusals, Catalog later) {
        return usual.versionOf(target).isPresent()
                && pathsOf(refusals).stream()
                        .noneMatch(path -> hasField(usual, target, path) || hasField(later, target, path));
    }

    private static boolean hasField(Catalog catalog, Target target, FieldPath path) {
        Optional<Schema> schema = catalog.versionOf(target).map(KindVersion::schema);
        for (PathElement step : path.elements()) {
            schema = schema.map(owner -> step instanceof PathElement.Member member
                    ? owner.member(member.name())
                    : owner.resolved().items());
        }
        return schema.isPresent();
    }

    private Finding warning(Target target, Finding refusal, ReleaseNumber release) {
        FieldPath path = refusal.diagnostic().path();
        String objection = usual.versionOf(target).isEmpty()
                ? "has no " + Snapshots.kindOf(target)
                : !hasField(usual, target, path)
                        ? "has no such field"
                        : "refuses it: " + refusal.diagnostic().message();
        String message = "this needs Kubernetes " + release + ", since " + ReleaseNumber.DEFAULT + " " + objection;
        return new Finding(Diagnostic.of(Code.LATER_RELEASE, path, message), refusal.position(), refusal.object());
    }

    /** What admission denies is no matter of the release. */
    private static List<Finding> refusalsAmong(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.diagnostic().isRefusal())
                .filter(finding -> finding.code() == Code.INVALID_OBJECT || finding.code() == Code.UNKNOWN_KIND)
                .toList();
    }

    private static Set<FieldPath> pathsOf(List<Finding> findings) {
        return findings.stream().map(finding -> finding.diagnostic().path()).collect(toSet());
    }
}
