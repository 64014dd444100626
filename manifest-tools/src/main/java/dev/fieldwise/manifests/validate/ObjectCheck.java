package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Definitions;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.Diagnostic.Severity;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what there is to say of each document in turn. */
final class ObjectCheck {
    private static final FieldPath KIND = FieldPath.of("kind");
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(
            finding -> Objects.requireNonNull(finding.position()),
            Comparator.comparingInt(Position::line).thenComparingInt(Position::column));

    private final Catalog catalog;
    private final ApplyHandler handler;
    private final Map<ObjectId, Position> firstPlaces = new HashMap<>();

    ObjectCheck(Catalog catalog) {
        this.catalog = catalog;
        this.handler = catalog.handler();
    }

    /** Whether it is a duplicate, and then the rest in the order of their lines. */
    List<Finding> findingsIn(Document document) {
        return Stream.concat(
                        duplicate(document).stream().map(duplicate -> catalog.finding(duplicate, document)),
                        diagnose(document.value()).stream()
                                .map(each -> catalog.finding(each, document))
                                .sorted(BY_PLACE))
                .toList();
    }

    /** An object with no name gets a new one at each creation, so it is never a duplicate. */
    private Optional<Diagnostic> duplicate(Document document) {
        Target target = catalog.placed(Target.of(document.value()), "");
        if (target.kind().isEmpty() || target.name().isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(firstPlaces.putIfAbsent(ObjectId.of(target), document.position()))
                .filter(first -> !isSamePlace(first, document.position()))
                .map(first -> Diagnostic.of(
                        Code.DUPLICATE_OBJECT, FieldPath.of("metadata", "name"), "this object is also at " + first));
    }

    /** A file is read twice if it is named beside its folder. */
    private static boolean isSamePlace(Position one, Position other) {
        return one.line() == other.line()
                && one.column() == other.column()
                && SourceFile.of(one).equals(SourceFile.of(other));
    }

    private List<Diagnostic> diagnose(JsonNode manifest) {
        if (!manifest.isObject()) {
            return List.of(Diagnostic.of(
                    Code.INVALID_OBJECT, "expected a Kubernetes object, got " + JsonValues.describe(manifest)));
        }
        Target target = Target.of(manifest);
        if (!target.kind().isEmpty() && !target.apiVersion().isEmpty()) {
            Optional<String> unserved = catalog.whyUnserved(target);
            if (unserved.isPresent()) {
                return List.of(
                        Diagnostic.of(Code.UNKNOWN_KIND, KIND, unserved.get()).as(Severity.REFUSAL));
            }
            if (catalog.kindOf(target).isEmpty()) {
                String message = "there is no schema for " + Snapshots.kindOf(target)
                        + ", so it is not checked; pass its CRD with --schema";
                return List.of(Diagnostic.of(Code.UNKNOWN_KIND, KIND, message + catalog.hintFor(target)));
            }
        }
        try {
            List<Diagnostic> diagnostics = new ArrayList<>(handler.diagnose(manifest));
            if (diagnostics.stream().noneMatch(Diagnostic::isRefusal)) {
                diagnostics.addAll(Definitions.faultsOf(manifest));
            }
            return diagnostics;
        } catch (RefusedException refusal) {
            return refusal.problems().stream()
                    .map(problem -> Diagnostic.of(Code.INVALID_OBJECT, problem))
                    .toList();
        }
    }
}
