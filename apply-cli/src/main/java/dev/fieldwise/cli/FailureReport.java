package dev.fieldwise.cli;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Position;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Tells on standard error why objects could not be applied, each problem with its place in the user's files. */
final class FailureReport {
    private static final int LONGEST_VALUE = 200;

    private final Console console;
    private final Schemas schemas;
    private final boolean showSecrets;
    private boolean anyConflict;
    private boolean anyRefusal;

    FailureReport(Console console, Schemas schemas, boolean showSecrets) {
        this.console = console;
        this.schemas = schemas;
        this.showSecrets = showSecrets;
    }

    void conflicts(List<Conflict> conflicts, Target target, Manifest config) {
        anyConflict = true;
        for (Conflict conflict : conflicts) {
            boolean masked = !showSecrets && Secrets.mayShowAt(conflict.path(), target);
            console.report("conflict: " + nearest(config, conflict.path()) + ": " + target + ": " + conflict.path());
            console.report(
                    "  owner:  " + Objects.toString(conflict.owner(), "nobody; it has changed since the last apply"));
            if (!conflict.lastApplied().isMissingNode()) {
                console.report("  last:   " + show(conflict.lastApplied(), masked));
            }
            console.report("  live:   " + show(conflict.live(), masked));
            console.report("  config: " + show(conflict.applied(), masked));
        }
    }

    void refusal(
            RefusedException refusal,
            Target target,
            Manifest config,
            Optional<Manifest> live,
            Optional<Manifest> lastApplied) {
        anyRefusal = true;
        for (Problem problem : refusal.problems()) {
            // A problem in the result may stem from either side.
            Optional<Manifest> inLive = live.filter(object -> refusal.subject() == Subject.LIVE
                    || (refusal.subject() == Subject.OBJECT
                            && locate(config, problem.path()).isEmpty()
                            && locate(object, problem.path()).isPresent()));
            boolean inAnnotation = refusal.subject() == Subject.LAST_APPLIED && lastApplied.isEmpty();
            Optional<Manifest> source = refusal.subject() == Subject.LAST_APPLIED ? lastApplied.or(() -> live) : inLive;
            Position position = nearest(
                    source.orElse(config), inAnnotation ? FieldPath.of("metadata", "annotations") : problem.path());
            console.error(position + ": " + target + ": " + (inAnnotation ? "in the last-applied annotation: " : "")
                    + problem);
        }
    }

    /** Ends the report, and gives the exit code. */
    int finish() {
        if (anyConflict) {
            console.report("Nothing was applied. For each conflict you can:");
            console.report("  - take the field over, with --force-conflicts");
            console.report("  - leave it to its owner, by removing it from the config");
            console.report("  - share it, by giving it the live value");
        }
        return anyRefusal ? ExitCode.BAD_INPUT : anyConflict ? ExitCode.CONFLICTS : ExitCode.DONE;
    }

    private static String show(JsonNode value, boolean masked) {
        if (value.isMissingNode()) {
            return "(not set)";
        }
        String text = masked ? "(hidden; see --show-secrets)" : CompactJson.READABLE.print(value);
        return text.codePointCount(0, text.length()) <= LONGEST_VALUE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "...";
    }

    /** Where a path, or its nearest ancestor, stands in a file. */
    private Position nearest(Manifest manifest, FieldPath path) {
        return locate(manifest, path)
                .map(manifest.document()::position)
                .orElseGet(() -> nearest(manifest, path.parent()));
    }

    private Optional<JsonPointer> locate(Manifest manifest, FieldPath path) {
        Target target = manifest.target();
        return schemas.find(target.apiVersion(), target.kind())
                .map(kind -> kind.versions().get(target.apiVersion()))
                .map(KindVersion::topology)
                .orElse(Topology.freeForm())
                .locate(manifest.value(), path);
    }
}
