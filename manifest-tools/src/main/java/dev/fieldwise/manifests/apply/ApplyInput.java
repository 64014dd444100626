package dev.fieldwise.manifests.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A manifest, and what it is applied to. An object that is pruned stands in for its own manifest. */
record ApplyInput(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
    /** The topology that the apply goes by. */
    Topology topology(Catalog catalog) {
        return catalog.quietTopologyOf(
                target, live.stream().map(Manifest::value).toArray(JsonNode[]::new));
    }

    /** The config, and the live object and the last-applied config if there are any. */
    private List<JsonNode> states() {
        return Stream.of(Optional.of(config), live, lastApplied)
                .flatMap(Optional::stream)
                .map(Manifest::value)
                .toList();
    }

    /** For errors and warnings, which show no credential under any flag. */
    Mask mask(Catalog catalog) {
        return Mask.of(catalog.schemas(), states());
    }

    /** A finding about the manifest as a whole. */
    Finding finding(Code code, String message) {
        return new Finding(Diagnostic.of(code, message), config.document().position(), target);
    }

    /** The diagnostics of a write, each at its place in the manifest. */
    List<Finding> findings(List<Diagnostic> diagnostics, Catalog catalog) {
        if (diagnostics.isEmpty()) {
            return List.of();
        }
        Mask mask = mask(catalog);
        return diagnostics.stream()
                .map(diagnostic -> finding(diagnostic, config, mask, catalog))
                .toList();
    }

    /** Each problem in the file that it stems from. */
    List<Finding> refusals(RefusedException refused, Catalog catalog) {
        Mask mask = mask(catalog);
        return refused.problems().stream()
                .map(problem -> refusal(problem, refused.subject(), mask, catalog))
                .toList();
    }

    private Finding refusal(Problem problem, Subject subject, Mask mask, Catalog catalog) {
        if (subject == Subject.LAST_APPLIED && lastApplied.isEmpty()) {
            return new Finding(
                    Diagnostic.of(Code.INVALID_OBJECT, mask.over("in the last-applied annotation: " + problem)),
                    catalog.positionOf(
                            FieldPath.of("metadata", "annotations"),
                            live.orElse(config).document()),
                    target);
        }
        // A problem in the result may stem from either side.
        Predicate<Manifest> hasPath =
                manifest -> catalog.locate(problem.path(), manifest.document()).isPresent();
        Optional<Manifest> source = switch (subject) {
            case LAST_APPLIED -> lastApplied;
            case LIVE -> live;
            case OBJECT -> live.filter(object -> !hasPath.test(config) && hasPath.test(object));
            default -> Optional.empty();
        };
        return finding(Diagnostic.of(Code.INVALID_OBJECT, problem), source.orElse(config), mask, catalog);
    }

    private Finding finding(Diagnostic diagnostic, Manifest source, Mask mask, Catalog catalog) {
        Problem masked = mask.over(diagnostic.problem());
        return new Finding(
                new Diagnostic(
                        diagnostic.code(),
                        diagnostic.severity(),
                        masked.path(),
                        masked.message(),
                        diagnostic.isDoubt()),
                catalog.positionOf(diagnostic.path(), source.document()),
                target);
    }

    /** What a report calls the object, which may lack a kind or a name. */
    String title() {
        String prefix = config.value().path("metadata").path("generateName").asText("");
        if (target.kind().isEmpty() || (target.name().isEmpty() && prefix.isEmpty())) {
            return (target.kind().isEmpty() ? "the document" : "the " + target.kind()) + " at "
                    + config.document().position();
        }
        return target + (target.name().isEmpty() ? prefix + "*" : "");
    }
}
