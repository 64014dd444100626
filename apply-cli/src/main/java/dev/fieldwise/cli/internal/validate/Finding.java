package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.yaml.Position;
import org.jspecify.annotations.Nullable;

/**
 * One thing to report, with its place.
 *
 * @param object null if it is about a file
 */
record Finding(
        Rule rule, Level level, Position position, @Nullable Target object, Problem problem) {
    static Finding inFile(Rule rule, Level level, Position position, String message) {
        return new Finding(rule, level, position, null, new Problem(FieldPath.ROOT, message));
    }

    /** The object, the path and the problem. */
    String description() {
        return object == null ? problem.toString() : Catalog.label(object) + ": " + problem;
    }

    @Override
    public String toString() {
        return position + ": " + description();
    }
}
