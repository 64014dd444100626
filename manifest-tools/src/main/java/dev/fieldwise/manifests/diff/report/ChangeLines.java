package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.diff.Difference;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Words one change as lines. Each starts with a sign: {@code +}, {@code -}, {@code ~}, {@code @}, or a space. */
final class ChangeLines {
    private static final int LONGEST_INLINE = 80;
    private static final int MOST_NAMED_ITEMS = 5;

    private ChangeLines() {}

    /** The removal is the word for it, or nothing. */
    static List<String> of(Difference change, String removal) {
        String path = change.path().toString();
        return switch (change.type()) {
            case ADDED -> whole('+', path, change.after());
            case REMOVED -> whole('-', path + removal, change.before());
            case MODIFIED -> modified(change.path(), change.before(), change.after());
            case REORDERED -> List.of("~ " + path + ": reordered" + newOrder(change.after()));
        };
    }

    static List<String> signed(char sign, JsonNode value) {
        return linesOf(value).stream().map(line -> sign + "     " + line).toList();
    }

    private static List<String> whole(char sign, String label, JsonNode value) {
        if (fitsOneLine(value)) {
            return List.of(sign + " " + label + ": " + inline(value));
        }
        return Stream.concat(Stream.of(sign + " " + label + ":"), signed(sign, value).stream())
                .toList();
    }

    private static List<String> modified(FieldPath path, JsonNode before, JsonNode after) {
        if (JsonValues.equal(before, after)) {
            return List.of("~ " + path + ": changed " + Mask.HIDDEN);
        }
        if (fitsOneLine(before) && fitsOneLine(after)) {
            return onOneLine(path, before, after);
        }
        List<String> oldLines = linesOf(before);
        List<String> newLines = linesOf(after);
        if (oldLines.equals(newLines)) {
            return onOneLine(path, before, after);
        }
        List<String> lines = new ArrayList<>(List.of("~ " + path + ":"));
        lines.addAll(Hunks.between(side(path, before, oldLines), side(path, after, newLines)));
        return lines;
    }

    private static List<String> onOneLine(FieldPath path, JsonNode before, JsonNode after) {
        return List.of("~ " + path + ": " + inline(before) + " → " + inline(after));
    }

    private static Hunks.Side side(FieldPath path, JsonNode value, List<String> lines) {
        return new Hunks.Side(lines, value.isContainerNode() ? LinePaths.of(path, value, lines.size()) : List.of());
    }

    private static String newOrder(JsonNode identities) {
        return identities.size() > MOST_NAMED_ITEMS
                ? ""
                : JsonNodes.values(identities).map(JsonNode::asText).collect(joining(", ", " to ", ""));
    }

    private static boolean fitsOneLine(JsonNode value) {
        if (!value.isContainerNode()) {
            return !value.asText().contains("\n");
        }
        String text = inline(value);
        return text.length() <= LONGEST_INLINE && !text.contains("\\n");
    }

    /** A string goes without quotes if YAML would read it so. */
    private static String inline(JsonNode value) {
        String text = value.asText();
        boolean isPlain = value.isTextual()
                && !text.contains("→")
                && ManifestWriter.yaml(List.of(value)).equals(text + "\n");
        return isPlain ? text : CompactJson.READABLE.print(value);
    }

    private static List<String> linesOf(JsonNode value) {
        if (!value.isTextual() || !value.asText().contains("\n")) {
            return value.isContainerNode()
                    ? List.of(ManifestWriter.yaml(List.of(value)).split("\n"))
                    : List.of(inline(value));
        }
        String text = value.asText();
        List<String> lines = List.of(text.split("\n", -1));
        return text.endsWith("\n")
                ? lines.subList(0, lines.size() - 1)
                : Stream.concat(lines.stream(), Stream.of("\\ no line break at the end"))
                        .toList();
    }
}
