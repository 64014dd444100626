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
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A manifest, and what it is applied to. An object that is pruned stands in for its own manifest. */
record ApplyInput(
        Catalog catalog,
        Target target,
        Manifest config,
        Optional<Manifest> live,
        Optional<Manifest> lastApplied,
        Set<String> credentials) {
    /** The topology that the apply goes by. */
    Topology topology() {
        return catalog.topologyOf(target, live.stream().map(Manifest::value).toArray(JsonNode[]::new));
    }

    /** For errors and warnings, which show no credential under any flag. */
    Mask mask() {
        return Mask.of(
                        catalog.schemas(),
                        Stream.of(Optional.of(config), live, lastApplied)
                                .flatMap(Optional::stream)
                                .map(Manifest::value)
                                .toList())
                .knowing(credentials);
    }

    /** A finding about the manifest as a whole. */
    Finding finding(Code code, String message) {
        return new Finding(Diagnostic.of(code, message), config.document().position(), target);
    }

    /** The diagnostics of a write, each at its place in the manifest. */
    List<Finding> findings(List<Diagnostic> diagnostics) {
        if (diagnostics.isEmpty()) {
            return List.of();
        }
        Mask mask = mask();
        return diagnostics.stream()
                .map(diagnostic -> catalog.finding(diagnostic, config.document(), target, mask))
                .toList();
    }

    /** Each problem in the file that it stems from. */
    List<Finding> refusals(RefusedException refused) {
        Mask mask = mask();
        return refused.problems().stream()
                .map(problem -> refusal(problem, refused, mask))
                .toList();
    }

    private Finding refusal(Problem problem, RefusedException refused, Mask mask) {
        Subject subject = refused.subject();
        if (subject == Subject.LAST_APPLIED && lastApplied.isEmpty()) {
            String message = mask.over("in the last-applied annotation: " + problem);
            return new Manifest(live.orElse(config).document(), target)
                    .refusal(FieldPath.ROOT, "/metadata/annotations", message);
        }
        // A problem in the result may stem from either side.
        Predicate<Manifest> hasPath = manifest -> catalog.has(problem.path(), manifest.document());
        Optional<Manifest> source = switch (subject) {
            case LAST_APPLIED -> lastApplied;
            case LIVE -> live;
            case OBJECT -> live.filter(object -> !hasPath.test(config) && hasPath.test(object));
            default -> Optional.empty();
        };
        return catalog.finding(
                Diagnostic.of(refused.diagnosticCode(), problem),
                source.orElse(config).document(),
                target,
                mask);
    }
}
