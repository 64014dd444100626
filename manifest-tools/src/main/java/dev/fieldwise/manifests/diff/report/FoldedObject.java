package dev.fieldwise.manifests.diff.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import java.util.List;
import java.util.function.Predicate;

/** One object in the Markdown, folded under its name. It can be cut short. */
final class FoldedObject implements SizeBudget.Part {
    private static final int LONGEST_TITLE = 400;

    /** A fold with less than a change or two in it says no more than its name. */
    private static final int LEAST_CONTENT = 300;

    private final String title;
    private final String verdict;
    private final List<String> byWeight;
    private final String whole;
    private final int most;
    private final int least;

    /** @param isRoutine whether a paragraph can wait until the others are shown */
    FoldedObject(ObjectText object, Predicate<ObjectText.Paragraph> isRoutine) {
        this.title = SizeBudget.clipped(object.diff().title(), LONGEST_TITLE);
        this.verdict = " (" + object.verdict() + ")";
        this.byWeight = object.paragraphs().stream()
                .sorted(comparing((ObjectText.Paragraph paragraph) -> isRoutine.test(paragraph))
                        .thenComparing(ObjectText.Paragraph::weight)
                        .thenComparing(paragraph -> paragraph.lines().size()))
                .flatMap(paragraph -> paragraph.lines().stream())
                .toList();
        this.whole = folded(object.lines(), "");
        this.most = SizeBudget.size(whole);
        this.least = Math.min(most, SizeBudget.size(first(0, 0)) + LEAST_CONTENT);
    }

    /** The object as a line of plain text. */
    String name() {
        return title + verdict;
    }

    @Override
    public int most() {
        return most;
    }

    @Override
    public int least() {
        return least;
    }

    /** The room is no less than the least. */
    @Override
    public String within(int room) {
        if (most <= room) {
            return whole;
        }
        int longestLine = Math.max(LEAST_CONTENT / 2, room / 8);
        int lines = SizeBudget.most(
                Math.min(byWeight.size(), room), count -> SizeBudget.size(first(count, longestLine)) <= room);
        return first(lines, longestLine);
    }

    private String first(int count, int longestLine) {
        return folded(
                byWeight.stream()
                        .limit(count)
                        .map(line -> SizeBudget.clipped(line, longestLine))
                        .toList(),
                count == byWeight.size()
                        ? "Long lines are cut at […].\n"
                        : Text.count(byWeight.size() - count, "more line") + " left out.\n");
    }

    private String folded(List<String> lines, String closing) {
        String name = "<code>" + escaped(title) + "</code>" + verdict;
        if (lines.isEmpty() && closing.isEmpty()) {
            return "\n<p>" + name + "</p>\n";
        }
        return details(name, (lines.isEmpty() ? "" : Text.codeBlock("diff", lines)) + closing);
    }

    /** A fold with HTML for a summary and Markdown for a body. */
    static String details(String summary, String body) {
        return "\n<details><summary>" + summary + "</summary>\n\n" + body + "\n</details>\n";
    }

    /** Markdown does not apply in a summary. Its signs are escaped all the same, for renderers that think otherwise. */
    private static String escaped(String text) {
        return Text.inert(text)
                .codePoints()
                .mapToObj(each -> "&<>@`*_[\\|".indexOf(each) < 0 ? Character.toString(each) : "&#" + each + ";")
                .collect(joining());
    }
}
