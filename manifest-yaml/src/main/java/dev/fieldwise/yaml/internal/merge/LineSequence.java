package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.merge.Element.Bare;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Merges lines one by one, so that unlike in git two edits may lie side by side. */
final class LineSequence {
    private static final Bare ABSENT = line("");

    private LineSequence() {}

    static String ofString(Sides<String> texts, MergeContext context) {
        return merge(texts, SequenceType.ORDERED, context, row -> context.winner(row.id(), row.versions()));
    }

    /** Both sides may add comments in one place, and a new indentation gives way to new words. */
    static String ofComments(Sides<String> texts, MergeContext context) {
        return merge(texts, SequenceType.KEYED, context, row -> {
            Sides<String> words =
                    row.versions().map(line -> line.value().textValue().strip());
            return words.agree() ? row.versions().changer() : context.winner(row.id(), words);
        });
    }

    private static String merge(
            Sides<String> texts,
            SequenceType sort,
            MergeContext context,
            Function<ElementVersions<Bare>, Side> winner) {
        Sides<List<Bare>> lines = texts.map(
                text -> Lines.of(ended(text)).stream().map(LineSequence::line).toList());
        String merged = Interleaving.rows(Pairing.of(lines, line -> Optional.empty(), sort), ABSENT, context).stream()
                .map(row -> row.versions().get(winner.apply(row)).value().textValue())
                .collect(joining());
        boolean isEnded = texts.map(text -> text.equals(ended(text))).changed();
        return isEnded || merged.isEmpty() ? merged : merged.substring(0, merged.length() - 1);
    }

    private static String ended(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }

    private static Bare line(String text) {
        return new Bare(TextNode.valueOf(text));
    }
}
