package dev.fieldwise.cli.internal.validate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what a cluster would refuse in one document. */
final class ObjectCheck {
    private static final FieldPath KIND = FieldPath.of("kind");

    /** How the handler says that it left something out. */
    private static final Pattern UNCHECKED = Pattern.compile(" not (run|checked)|^the rules of .* are not known");

    private final Catalog catalog;
    private final List<ClusterState> clusters;
    private final ApplyHandler handler;
    private final Optional<ApplyHandler> strictHandler;

    ObjectCheck(Catalog catalog, ClusterOptions cluster, List<ClusterState> clusters) {
        this.clusters = clusters;
        this.catalog = catalog;
        this.handler = cluster.handler(catalog.schemas());
        this.strictHandler = cluster.strictHandler(catalog.schemas());
    }

    /** Why the document cannot be checked, if its kind may well be a CRD's that was not given. */
    Optional<Finding> missingSchema(Document document, Level level) {
        Target target = Target.of(document.value());
        if (!isUnknown(target) || isUnserved(target) || !catalog.takesCrds(target)) {
            return Optional.empty();
        }
        String message = "there is no schema for " + target.kind() + " in " + target.apiVersion()
                + ", so it is not checked; pass its CRD with --schema" + catalog.hintFor(target);
        return Optional.of(finding(Rule.UNKNOWN_KIND, level, document, new Problem(KIND, message)));
    }

    /** The findings of a document that has no {@link #missingSchema}, in the order of their lines. */
    List<Finding> findingsIn(Document document, Level levelOfDoubts) {
        Target target = Target.of(document.value());
        if (isUnserved(target)) {
            Problem problem = new Problem(KIND, catalog.lackOf(target));
            return List.of(finding(Rule.UNKNOWN_KIND, Level.ERROR, document, problem));
        }
        if (isUnknown(target)) {
            Problem problem =
                    new Problem(KIND, "there is no such kind in " + target.apiVersion() + catalog.hintFor(target));
            return List.of(finding(Rule.UNKNOWN_KIND, Level.ERROR, document, problem));
        }
        Set<Problem> caveats = new LinkedHashSet<>();
        Consumer<String> warnings = warning -> caveats.add(new Problem(FieldPath.ROOT, warning));
        List<Problem> faults = problemsOf(document.value(), handler, warnings);
        List<Problem> waived = strictHandler.stream()
                .flatMap(strict -> problemsOf(document.value(), strict, warnings).stream())
                .filter(problem -> !faults.contains(problem))
                .toList();

        List<Finding> findings = new ArrayList<>();
        faults.forEach(problem -> findings.add(finding(Rule.INVALID_OBJECT, Level.ERROR, document, problem)));
        waived.forEach(problem -> findings.add(finding(Rule.INVALID_OBJECT, Level.WARNING, document, problem)));
        caveats.forEach(problem -> findings.add(
                UNCHECKED.matcher(problem.message()).find()
                        ? finding(Rule.PARTLY_CHECKED, levelOfDoubts, document, problem)
                        : finding(Rule.DEPENDS_ON_CLUSTER, Level.WARNING, document, problem)));
        findings.sort(Comparator.comparing(
                Finding::position, Comparator.comparingInt(Position::line).thenComparingInt(Position::column)));
        return findings;
    }

    Finding finding(Rule rule, Level level, Document document, Problem problem) {
        return new Finding(
                rule,
                level,
                catalog.positionOf(problem.path(), document),
                Target.of(document.value()),
                catalog.maskOf(document).over(problem));
    }

    private boolean isUnserved(Target target) {
        return clusters.stream().anyMatch(cluster -> cluster.lacks(target, catalog.schemas()));
    }

    private boolean isUnknown(Target target) {
        return !target.kind().isEmpty()
                && !target.apiVersion().isEmpty()
                && catalog.schemas().find(target.apiVersion(), target.kind()).isEmpty();
    }

    private static List<Problem> problemsOf(JsonNode manifest, ApplyHandler handler, Consumer<String> warnings) {
        if (!manifest.isObject()) {
            return List.of(
                    new Problem(FieldPath.ROOT, "expected a Kubernetes object, got " + JsonValues.describe(manifest)));
        }
        try {
            List<Problem> problems = handler.validate(manifest, warnings);
            return problems.isEmpty() ? schemaFaults(manifest).toList() : problems;
        } catch (RefusedException refusal) {
            return refusal.problems();
        }
    }

    /** A CRD that a cluster takes can still be past our limits. */
    private static Stream<Problem> schemaFaults(JsonNode manifest) {
        try {
            if (Schemas.isSchemaDocument(manifest)) {
                Schemas.kubernetes().with(manifest);
            }
            return Stream.empty();
        } catch (InvalidSchemaException broken) {
            return broken.faults().stream()
                    .map(fault -> new Problem(Topology.freeForm().pathOf(manifest, fault.place()), fault.message()));
        }
    }
}
