package dev.fieldwise.cli.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.vectors.Scenario;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The file that lists the scenarios that must still fail or be unsupported, one a line. */
record ExpectedFailures(String file, List<String> lines) {
    /** One that is to be written need not exist. */
    static ExpectedFailures read(String file, boolean isWritten, Console console) {
        return new ExpectedFailures(
                file, isWritten && !new File(file).exists() ? List.of() : new InputFiles(console).lines(file));
    }

    void warnOfUnknown(List<Scenario> all, Console console) {
        Set<String> known = all.stream().map(Scenario::id).collect(toSet());
        lines.stream()
                .filter(line -> !line.startsWith("#") && !known.contains(line))
                .forEach(id -> console.warn(file + ": there is no scenario " + id + Spelling.didYouMean(id, known)));
    }

    List<ScenarioResult> appliedTo(List<ScenarioResult> results) {
        Set<String> listed = Set.copyOf(lines);
        return results.stream()
                .map(result ->
                        listed.contains(result.scenario().id()) ? result.expectingFailure() : result.expectingSuccess())
                .toList();
    }

    /** It keeps the comments, and the scenarios that were not played. */
    ExpectedFailures rewrittenFor(List<ScenarioResult> results) {
        List<String> kept = new ArrayList<>(lines);
        for (ScenarioResult result : results) {
            String id = result.scenario().id();
            if (result.status() == ScenarioResult.Status.PASSED) {
                kept.removeIf(id::equals);
            } else if (result.status() != ScenarioResult.Status.SKIPPED
                    && !result.isAbandoned()
                    && !kept.contains(id)) {
                kept.add(id);
            }
        }
        OutputFiles.replace(
                file, kept.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8));
        return new ExpectedFailures(file, kept);
    }
}
