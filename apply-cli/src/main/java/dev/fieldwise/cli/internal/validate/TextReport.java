package dev.fieldwise.cli.internal.validate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.merge.PathElement;
import java.util.LinkedHashMap;
import java.util.List;

/** The report for people: findings on standard output, and warnings on standard error. */
final class TextReport {
    /** More warnings of one sort than this become one line. */
    private static final int MOST_ALIKE = 3;

    private TextReport() {}

    static void print(Report report, Console console) {
        report.at(Level.WARNING).stream()
                .collect(groupingBy(TextReport::sortOf, LinkedHashMap::new, toList()))
                .values()
                .forEach(alike -> warn(alike, console));
        report.at(Level.ERROR).stream()
                .filter(finding -> finding.rule() != Rule.UNREADABLE_FILE)
                .forEach(finding -> console.print(finding.toString()));
    }

    private static void warn(List<Finding> alike, Console console) {
        if (alike.size() <= MOST_ALIKE) {
            alike.forEach(warning -> console.warn(warning.toString()));
        } else {
            console.warn(alike.get(0) + " (and " + (alike.size() - 1) + " more like it, which -o json lists)");
        }
    }

    /** Warnings are alike if they say the same of the same field, in whichever item. A duplicate's words name its twin. */
    private static List<Object> sortOf(Finding warning) {
        if (warning.rule() == Rule.DUPLICATE_OBJECT || warning.rule() == Rule.DUPLICATE_KEY) {
            return List.of(warning.rule());
        }
        List<PathElement> members = warning.problem().path().elements().stream()
                .filter(PathElement.Member.class::isInstance)
                .toList();
        return List.of(members, warning.problem().message());
    }
}
