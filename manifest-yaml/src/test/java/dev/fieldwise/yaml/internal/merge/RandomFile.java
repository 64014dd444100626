package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** A random file, with edits by two sides that never touch the same thing. It can be printed with any of them made. */
final class RandomFile {
    private static final List<String> SCALARS =
            List.of("v%d", "'it''s %d'", "\"a # %d\"", "%d", "naïve 😀 %d", "http://h/%d#top", "!!str %d");

    private final long seed;
    private final Set<Side> editors;
    private final Random random;
    private int counter;

    private RandomFile(long seed, Set<Side> editors) {
        this.seed = seed;
        this.editors = editors;
        this.random = new Random(seed);
    }

    static String print(long seed, Side... editors) {
        return new RandomFile(seed, Set.of(editors)).file();
    }

    private String file() {
        String start = pick("", "---\n", "# licence\n---\n");
        List<String> documents = entries(editable -> "name: d" + counter++ + "\n" + block(0, 0, editable, true), true);
        String text = start + String.join("---\n", documents);
        text = random.nextInt(4) == 0 ? text.replace("\n", "\r\n") : text;
        return (seed % 5 == 0 ? "\uFEFF" : "") + text;
    }

    /** The first always stays, and so does one between any two places where the sides add or delete. */
    private List<String> entries(Function<Boolean, String> entry, boolean editable) {
        List<String> entries = new ArrayList<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            entries.add(entry.apply(editable));
            if (editable && random.nextInt(5) == 0) {
                String doomed = entry.apply(false);
                if (!editors.contains(pick(Side.OURS, Side.THEIRS))) {
                    entries.add(doomed);
                }
                entries.add(entry.apply(false));
            }
            for (Side side : Side.editors()) {
                if (editable && random.nextInt(5) == 0) {
                    String added = entry.apply(false);
                    if (editors.contains(side)) {
                        entries.add(added);
                    }
                    // A blank line may stay above the addition or go below it, and so decide who comes first.
                    if (added.startsWith("\n")) {
                        entries.add(entry.apply(false));
                    }
                }
            }
        }
        return entries;
    }

    private String block(int column, int depth, boolean editable, boolean isMap) {
        String indent = " ".repeat(column);
        return String.join(
                "",
                entries(
                        inner -> lead(indent, inner)
                                + indent
                                + (isMap
                                        ? "k" + counter++ + ":" + value(column, depth, inner)
                                        : "- name: n" + counter++ + remark(inner) + "\n"
                                                + block(column + 2, depth + 1, inner, true)),
                        editable));
    }

    private String value(int column, int depth, boolean editable) {
        return switch (random.nextInt(depth < 2 ? 7 : 3)) {
            case 0, 1 -> " " + scalar(editable) + remark(editable) + "\n";
            case 2 ->
                " " + pick("|", ">-") + remark(editable) + "\n" + " ".repeat(column + 2) + "# " + scalar(editable)
                        + "\n";
            case 3 -> " " + flow(depth, editable, pick(" ", "\n" + " ".repeat(column + 2))) + remark(editable) + "\n";
            case 4 ->
                pick("", " &a" + counter++) + remark(editable) + "\n"
                        + block(column + pick(2, 4), depth + 1, editable, true);
            default -> remark(editable) + "\n" + block(column + pick(0, 2), depth + 1, editable, false);
        };
    }

    private String flow(int depth, boolean editable, String gap) {
        List<String> members = entries(
                inner -> "k" + counter++ + ": "
                        + (depth < 3 && random.nextInt(4) == 0 ? flow(depth + 1, inner, " ") : scalar(inner)),
                editable);
        return "{" + gap + String.join("," + gap, members) + gap + "}";
    }

    private String scalar(boolean editable) {
        return edited(
                editable, () -> SCALARS.get(random.nextInt(SCALARS.size())).formatted(counter++));
    }

    private String lead(String indent, boolean editable) {
        return edited(
                editable,
                () -> pick("", "", "", "\n", indent + "# c" + counter++ + "\n", "\n# far left " + counter++ + "\n"));
    }

    private String remark(boolean editable) {
        return edited(editable, () -> pick("", "", "", " # r" + counter++, "   #r" + counter++));
    }

    private String edited(boolean editable, Supplier<String> text) {
        String before = text.get();
        String after = text.get();
        boolean isEdited = random.nextInt(5) == 0;
        return editors.contains(pick(Side.OURS, Side.THEIRS)) && isEdited && editable ? after : before;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
