package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One reason why an object cannot be applied, with its place in the user's files. */
public record Refusal(Position position, Problem problem) {
    /** Each problem in the file that it stems from. */
    static List<Refusal> allOf(RefusedException refused, Submission sent, Catalog catalog) {
        Mask mask = sent.mask(catalog);
        return refused.problems().stream()
                .map(problem -> of(problem, refused.subject(), sent, catalog))
                .map(refusal -> new Refusal(refusal.position, mask.over(refusal.problem)))
                .toList();
    }

    /** The faults of a CRD as a schema. */
    static List<Refusal> allOf(InvalidSchemaException broken, Document crd) {
        return broken.faults().stream()
                .map(fault -> new Refusal(crd.position(fault.place()), new Problem(FieldPath.ROOT, fault.toString())))
                .toList();
    }

    /** What is wrong with a manifest's namespace. The message names the place and the object, which a refusal does itself. */
    static Refusal of(BadInputException misplaced, Manifest config) {
        Position position = config.document().position(JsonPointer.compile("/metadata/namespace"));
        String message = String.valueOf(misplaced.getMessage()).replace(position + ": " + config.target(), "it");
        return new Refusal(position, new Problem(FieldPath.ROOT, message));
    }

    private static Refusal of(Problem problem, Subject subject, Submission sent, Catalog catalog) {
        if (subject == Subject.LAST_APPLIED && sent.lastApplied().isEmpty()) {
            return new Refusal(
                    catalog.positionOf(
                            FieldPath.of("metadata", "annotations"),
                            sent.live().orElse(sent.config()).document()),
                    new Problem(FieldPath.ROOT, "in the last-applied annotation: " + problem));
        }
        // A problem in the result may stem from either side.
        Predicate<Manifest> hasPath =
                manifest -> catalog.locate(problem.path(), manifest.document()).isPresent();
        Optional<Manifest> source = switch (subject) {
            case LAST_APPLIED -> sent.lastApplied();
            case LIVE -> sent.live();
            case OBJECT -> sent.live().filter(live -> !hasPath.test(sent.config()) && hasPath.test(live));
            default -> Optional.empty();
        };
        return new Refusal(
                catalog.positionOf(problem.path(), source.orElse(sent.config()).document()), problem);
    }

    /** With the object too, if that has a kind and a name. */
    public String naming(Target target) {
        return target.kind().isEmpty() || target.name().isEmpty()
                ? toString()
                : position + ": " + target + ": " + problem;
    }

    @Override
    public String toString() {
        return position + ": " + problem;
    }
}
