package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
 * @param wording of all that follows the lead
 * @param lead the comments and blank lines above. In a flow collection it is empty if it is just the usual gap
 * @param key with its colon and any anchor; a dash for an item, and nothing for a document
 */
record Entry(
        String name,
        JsonNode value,
        Wording wording,
        int column,
        String lead,
        String key,
        Body body,
        String remark,
        String foot) {
    static final Entry ABSENT = verbatim(MissingNode.getInstance(), "", "");

    private static final Pattern FIRST_CONTENT = Pattern.compile("(?md)^ *+[^\\s#]");

    /** Whole lines that are not cut any further. */
    static Entry verbatim(JsonNode value, String lead, String lines) {
        return new Entry(
                "",
                value,
                new Wording(List.of(), List.of(lines)),
                0,
                lead,
                "",
                new Body("", lines, true, null),
                "",
                "");
    }

    boolean isAbsent() {
        return value.isMissingNode();
    }

    /** What an edit must leave alone to be one of layout only. */
    List<Object> meaning() {
        return List.of(value, wording.scalars().stream().sorted().toList());
    }

    Entry with(String newLead, String newKey, Body newBody, String newRemark, String newFoot) {
        return new Entry(name, value, wording, column, newLead, newKey, newBody, newRemark, newFoot);
    }

    Entry movedTo(int newColumn) {
        int by = newColumn - column;
        if (by == 0 || isAbsent()) {
            return this;
        }
        Body moved = new Body(
                Lines.continuationShifted(body.inline, by),
                Lines.shifted(body.below, by),
                body.compact,
                body.container);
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
     * @param container its entries, unless it is a scalar or an alias, or is written in a way that is not cut
     */
    record Body(
            String inline,
            String below,
            boolean compact,
            @Nullable Container container) {
        static Body inline(String text, @Nullable Container container) {
            return new Body(text, "", false, container);
        }

        String text() {
            return inline + (compact ? "" : "\n") + below;
        }
    }
}
