package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;

/** The report for GitHub Actions: workflow commands, which become annotations. */
final class GitHubReport {
    private GitHubReport() {}

    /** The message repeats the place, since the job's log shows nothing else. */
    static String command(Finding finding) {
        Position position = finding.position();
        SourceFile file = SourceFile.of(position);
        List<String> properties = new ArrayList<>();
        if (!file.isStandardInput()) {
            properties.add("file=" + property(file.path()));
            if (position.line() > 0) {
                properties.add("line=" + position.line());
                properties.add("col=" + position.column());
            }
        }
        properties.add("title=" + finding.rule().id());
        return "::" + finding.level() + " " + String.join(",", properties) + "::" + message(finding.toString());
    }

    /** A message runs to the end of the line, so colons and commas in it are text already. */
    private static String message(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return message(text).replace(":", "%3A").replace(",", "%2C");
    }
}
