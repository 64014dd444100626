package dev.fieldwise.manifests.validate;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The report for GitHub Actions: workflow commands, which become annotations. */
final class GitHubReport {
    private GitHubReport() {}

    /** The notes are only counted, since GitHub shows few annotations of a step. */
    static List<String> of(Validation validation) {
        List<String> commands = new ArrayList<>();
        validation
                .failuresAndWarnings()
                .forEach(finding -> commands.add(command(validation.levelOf(finding), finding)));
        if (Stream.of(Skip.values()).anyMatch(skip -> skip.countIn(validation.notes()) > 0)) {
            commands.add("::notice title=skipped::" + validation.summary());
        }
        return commands;
    }

    /** The message repeats the place, since the job's log shows nothing else. */
    private static String command(String level, Finding finding) {
        Position position = finding.position();
        List<String> properties = new ArrayList<>();
        if (position != null && !SourceFile.of(position).isStream()) {
            properties.add("file=" + property(SourceFile.of(position).path()));
            if (position.line() > 0) {
                properties.add("line=" + position.line());
                properties.add("col=" + position.column());
            }
        }
        properties.add("title=" + finding.code().id());
        return "::" + level + " " + String.join(",", properties) + "::" + message(finding.toString());
    }

    /** A message runs to the end of the line, so colons and commas in it are text already. */
    private static String message(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return message(text).replace(":", "%3A").replace(",", "%2C");
    }
}
