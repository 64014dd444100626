package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A member, an item or a document, cut into the pieces of text that two sides can edit on their own.
 *
 * <pre>
 * # lead
 * key: inline  # remark
 *   below
 *   # foot
 * </pre>
 *
 * @param name that of a member, and otherwise empty
 * @param value with its aliases unexpanded
 * @param wording of all that follows the lead
 * @param lead the comments and blank lines above. In a flow collection it is empty if it is just the usual gap
 * @param key with its colon and any anchor; a dash for an item, and nothing for a document
 */
record Entry(
        String name,
        @Override JsonNode value,
        CommentsAndSpellings wording,
        int column,
        @Override String lead,
        String key,
        Body body,
        String remark,
        String foot)
        implements Commented<Entry> {
    static final Entry ABSENT = verbatim(MissingNode.getInstance(), "", "");

    private static final Pattern FIRST_CONTENT = Pattern.compile("(?md)^ *+[^\\s#]");

    /** Whole lines that are not cut any further. */
    static Entry verbatim(JsonNode value, String lead, String lines) {
        CommentsAndSpellings wording =
                new CommentsAndSpellings(List.of(), lines.isEmpty() ? List.of() : List.of(lines));
        return new Entry("", value, wording, 0, lead, "", new Body("", lines, true, Optional::empty), "", "");
    }

    boolean isAbsent() {
        return value.isMissingNode();
    }

    /** What an edit must leave alone to be one of layout only. */
    List<Object> meaning() {
        return List.of(value, wording.spellings().stream().sorted().toList());
    }

    List<String> comments() {
        return Stream.concat(Comments.in(lead).stream(), wording.comments().stream())
                .toList();
    }

    @Override
    public Entry withLead(String newLead) {
        return withComments(newLead, remark, foot);
    }

    Entry withComments(String newLead, String newRemark, String newFoot) {
        return new Entry(name, value, wording, column, newLead, key, body, newRemark, newFoot);
    }

    Entry withKey(String newKey) {
        return new Entry(name, value, wording, column, lead, newKey, body, remark, foot);
    }

    Entry holding(JsonNode newValue, Body newBody) {
        return new Entry(name, newValue, wording, column, lead, key, newBody, remark, foot);
    }

    Entry movedTo(int newColumn) {
        int by = newColumn - column;
        if (by == 0 || isAbsent()) {
            return this;
        }
        Body moved = new Body(
                Lines.continuationShifted(body.inline, by), Lines.shifted(body.below, by), body.compact, body.cut);
        return new Entry(
                name, value, wording, newColumn, Lines.shifted(lead, by), key, moved, remark, Lines.shifted(foot, by));
    }

    /** The whole lines that it takes up in a block. */
    String text() {
        if (!body.compact || !remark.isEmpty() || key.length() > 1) {
            return lead + " ".repeat(column) + key + body.inline + remark + "\n" + body.below + foot;
        }
        StringBuilder lines = new StringBuilder(body.below);
        Matcher content = FIRST_CONTENT.matcher(body.below);
        if (content.find()) {
            lines.replace(content.start() + column, content.start() + column + key.length(), key);
        }
        return lead + lines + foot;
    }

    /**
     * The text of a value.
     *
     * @param inline what follows the key, which for a quoted scalar or a flow collection may be several lines
     * @param compact whether the lines below begin on the line of the dash, which is blank in them
     * @param cut gives its entries, unless it is a scalar or an alias, or is written in a way that is not cut
     */
    record Body(String inline, String below, boolean compact, Supplier<Optional<Container>> cut) {
        static Body inline(String text) {
            return below(text, "");
        }

        static Body below(String inline, String lines) {
            return new Body(inline, lines, false, Optional::empty);
        }

        /** Equal for bodies that are written alike. */
        List<Object> text() {
            return List.of(inline, compact, below);
        }
    }
}
