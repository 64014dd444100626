package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tells on standard error why objects could not be applied, each problem with its place in the user's files. */
public final class FailureReport {
    private static final int LONGEST_VALUE = 200;

    private final Console console;
    private final Catalog catalog;
    private final Secrets secrets;

    public FailureReport(Console console, Catalog catalog, Secrets secrets) {
        this.console = console;
        this.catalog = catalog;
        this.secrets = secrets;
    }

    /** Reports those that failed, and gives the exit code. */
    public int report(List<Attempt> attempts) {
        for (Attempt attempt : attempts) {
            for (Conflict conflict : attempt.maskedConflicts(secrets, catalog)) {
                Position position = catalog.positionOf(
                        conflict.path(),
                        attempt.sent().config().document(),
                        attempt.sent().topology(catalog));
                console.report("conflict: " + position + ": " + attempt.target() + ": " + conflict.path());
                details(conflict).forEach(line -> console.report("  " + line));
            }
            attempt.refusals().forEach(refusal -> console.error(refusal.naming(attempt.target())));
        }
        boolean anyConflict =
                attempts.stream().anyMatch(attempt -> !attempt.conflicts().isEmpty());
        if (anyConflict) {
            console.report("Nothing was applied. For each conflict you can:");
            console.report("  - take the field over, with --force-conflicts");
            console.report("  - leave it to its owner, by removing it from the config");
            console.report("  - share it, by giving it the live value");
        }
        boolean anyRefusal =
                attempts.stream().anyMatch(attempt -> !attempt.refusals().isEmpty());
        return anyRefusal ? ExitCode.BAD_INPUT : anyConflict ? ExitCode.CONFLICTS : ExitCode.DONE;
    }

    /** The owner and the values of a masked conflict, a line each. */
    public static List<String> details(Conflict conflict) {
        List<String> lines = new ArrayList<>();
        lines.add("owner:  " + Objects.toString(conflict.owner(), "nobody; it has changed since the last apply"));
        if (!conflict.lastApplied().isMissingNode()) {
            lines.add("last:   " + show(conflict.lastApplied()));
        }
        lines.add("live:   " + show(conflict.live()));
        lines.add("config: " + show(conflict.applied()));
        return lines;
    }

    private static String show(JsonNode value) {
        if (value.isMissingNode()) {
            return "(not set)";
        }
        String text =
                value.asText().equals(Mask.HIDDEN) ? "(hidden; see --show-secrets)" : CompactJson.READABLE.print(value);
        return text.codePointCount(0, text.length()) <= LONGEST_VALUE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "...";
    }
}
