package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.Diagnostic.Severity;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds what there is to say of each document in turn. */
final class ObjectCheck {
    private static final FieldPath KIND = FieldPath.of("kind");
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(
            finding -> Objects.requireNonNull(finding.position()),
            Comparator.comparingInt(Position::line).thenComparingInt(Position::column));

    private final Catalog catalog;
    private final ApplyHandler handler;
    private final Duplicates duplicates;

    ObjectCheck(Catalog catalog) {
        this.catalog = catalog;
        this.handler = catalog.handler();
        this.duplicates = new Duplicates(catalog);
    }

    /** Whether it is a duplicate, and then the rest in the order of their lines. */
    List<Finding> findingsIn(Document document) {
        return Stream.concat(
                        duplicates.check(document).stream().map(duplicate -> finding(duplicate, document)),
                        diagnose(document.value()).stream()
                                .map(each -> finding(each, document))
                                .sorted(BY_PLACE))
                .toList();
    }

    private Finding finding(Diagnostic diagnostic, Document document) {
        Problem masked = catalog.maskOf(document).over(diagnostic.problem());
        return new Finding(
                new Diagnostic(
                        diagnostic.code(),
                        diagnostic.severity(),
                        masked.path(),
                        masked.message(),
                        diagnostic.isDoubt()),
                catalog.positionOf(diagnostic.path(), document),
                Target.of(document.value()));
    }

    private List<Diagnostic> diagnose(JsonNode manifest) {
        if (!manifest.isObject()) {
            return List.of(Diagnostic.of(
                    Code.INVALID_OBJECT, "expected a Kubernetes object, got " + JsonValues.describe(manifest)));
        }
        Target target = Target.of(manifest);
        if (catalog.clusters().stream().anyMatch(cluster -> cluster.lacks(target, catalog.schemas()))) {
            return List.of(Diagnostic.of(Code.UNKNOWN_KIND, KIND, catalog.lackOf(target))
                    .as(Severity.REFUSAL));
        }
        if (!target.kind().isEmpty()
                && !target.apiVersion().isEmpty()
                && catalog.schemas().find(target.apiVersion(), target.kind()).isEmpty()) {
            return List.of(unknownKind(target));
        }
        try {
            List<Diagnostic> diagnostics = new ArrayList<>(handler.diagnose(manifest));
            if (diagnostics.stream().noneMatch(Diagnostic::isRefusal)) {
                diagnostics.addAll(schemaFaults(manifest));
            }
            return diagnostics;
        } catch (RefusedException refusal) {
            return refusal.problems().stream()
                    .map(problem -> Diagnostic.of(Code.INVALID_OBJECT, problem))
                    .toList();
        }
    }

    /** It is only skipped if it may well be a CRD's that was not given. */
    private Diagnostic unknownKind(Target target) {
        String hint = catalog.hintFor(target);
        if (catalog.takesCrds(target)) {
            return Diagnostic.of(
                    Code.UNKNOWN_KIND,
                    KIND,
                    "there is no schema for " + target.kind() + " in " + target.apiVersion()
                            + ", so it is not checked; pass its CRD with --schema" + hint);
        }
        return Diagnostic.of(Code.UNKNOWN_KIND, KIND, "there is no such kind in " + target.apiVersion() + hint)
                .as(Severity.REFUSAL);
    }

    /** A CRD that a cluster takes can still be past our limits. */
    private static List<Diagnostic> schemaFaults(JsonNode manifest) {
        try {
            if (Schemas.isSchemaDocument(manifest)) {
                Schemas.kubernetes().with(manifest);
            }
            return List.of();
        } catch (InvalidSchemaException broken) {
            return broken.faults().stream()
                    .map(fault -> Diagnostic.of(
                            Code.INVALID_OBJECT, Topology.freeForm().pathOf(manifest, fault.place()), fault.message()))
                    .toList();
        }
    }
}
