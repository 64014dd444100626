package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Merges the text that holds no value. */
final class Comments {
    private Comments() {}

    /** Whole lines. Each side may add and remove some, but only one may reword a comment. */
    static String lines(Sides<String> texts, MergeContext context) {
        if (!texts.clash()) {
            return texts.changed();
        }
        MergedText merged = MergedText.byLines(texts.map(Slice::of));
        return merged.isClean() ? merged.favouring(Side.OURS).toString() : LineSequence.ofComments(texts, context);
    }

    /** White space that may hold a comment. */
    static String gap(Sides<String> texts, MergeContext context) {
        if (!texts.clash()) {
            return texts.changed();
        }
        Sides<List<String>> comments = texts.map(Comments::in);
        return comments.clash() ? context.conflict(texts) : texts.get(comments.changer());
    }

    /** The comments in a text that holds no scalar. */
    static List<String> in(String text) {
        return Lines.of(text).stream()
                .filter(line -> line.contains("#"))
                .map(line -> line.substring(line.indexOf('#')).strip())
                .toList();
    }

    static List<String> added(Collection<String> before, Collection<String> after) {
        Set<String> known = new HashSet<>(before);
        return after.stream().filter(comment -> !known.contains(comment)).toList();
    }
}
