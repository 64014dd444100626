package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Merges the text that holds no value. */
final class Comments {
    private Comments() {}

    /** Whole lines. Each side may add and remove some, but only one may reword a comment. */
    static String lines(Sides<String> texts, Site site) {
        if (!texts.disagree()) {
            return texts.changed();
        }
        Sides<List<String>> lines = texts.map(Lines::of);
        Sides<List<String>> ids = lines.map(
                side -> Identities.numbered(side.stream().map(String::strip).toList()));
        if (bothReword(texts.map(Comments::in))) {
            return site.conflict(texts);
        }
        return Interleaving.lineUp(lines, ids, "", Side.OURS).stream()
                .map(Sides::changed)
                .collect(joining());
    }

    /** White space that may hold a comment. */
    static String gap(Sides<String> texts, Site site) {
        if (!texts.disagree()) {
            return texts.changed();
        }
        Sides<List<String>> comments = texts.map(Comments::in);
        return comments.disagree() ? site.conflict(texts) : texts.get(comments.changer());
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

    private static boolean bothReword(Sides<List<String>> comments) {
        Sides<List<String>> gone = comments.map(side -> added(side, comments.base()));
        return !Collections.disjoint(gone.ours(), gone.theirs())
                && comments.map(side -> added(comments.base(), side)).disagree();
    }
}
