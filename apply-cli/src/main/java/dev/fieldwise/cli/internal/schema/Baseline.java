package dev.fieldwise.cli.internal.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.text.Text;
import java.util.List;

/** The known warnings of a lint, a line each. A line names no file or position, so that moving a schema changes none. */
final class Baseline {
    private static final String HEADER = "# fieldwise lint baseline, format 1";

    private Baseline() {}

    static String entryOf(LintReport warning) {
        return Text.inert(warning.rule() + " " + warning.subject() + " " + warning.field())
                .strip();
    }

    static List<String> parse(String name, List<String> lines) {
        if (!lines.isEmpty() && !lines.get(0).equals(HEADER)) {
            throw new BadInputException(name + ": a baseline that this release can read starts with '" + HEADER + "'");
        }
        return lines.stream().filter(line -> !line.startsWith("#")).toList();
    }

    static byte[] print(List<String> entries) {
        return (HEADER + "\n"
                        + entries.stream().sorted().map(entry -> entry + "\n").collect(joining()))
                .getBytes(UTF_8);
    }
}
