package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a document into entries, so that joining them gives its text again. A collection is cut only when that is asked for. */
record EntryParser(String text, Spans spans) {
    private static final Pattern COLON = Pattern.compile("[ \t]*:");
    private static final Pattern ANCHOR = Pattern.compile("[ \t]+&[^\\s,\\[\\]{}]+");
    /** What may follow a key whose value is on the lines below: a tag or a block scalar's header, and a comment. */
    private static final Pattern HEADER = Pattern.compile("((?:[ \t]+[!&|>]\\S*+){0,3})([ \t]*(?:#[^\n]*)?)\n");

    private static final Pattern AFTER_FLOW_ENTRY = Pattern.compile("(,?)((?:[ \t]*#[^\n]*)?)");

    private static final Pattern COMMENT_LINE = Pattern.compile(" *#");
    /** A dash, or a line that is indented behind the sign. */
    private static final Pattern ITEM_IN_COMMENT = Pattern.compile(" *#(?: ?- | {2,}\\S)");

    /** All of a document but its marker. It is empty unless that is a collection, or holds no value. */
    static Optional<Entry> document(RawDocument document) {
        if (document.isAbsent()) {
            return Optional.of(Entry.ABSENT);
        }
        if (document.body().isEmpty() && document.value().isNull()) {
            return Optional.of(Entry.verbatim(NullNode.getInstance(), document.lead(), ""));
        }
        String text = document.text().toString();
        int from = document.marker().length();
        return Spans.of(text)
                .filter(spans -> spans.root().start() >= from && spans.root().canBeCut())
                .map(spans -> new EntryParser(text, spans)
                        .document(spans.root(), from, from + document.lead().length()));
    }

    /** The comments at the top of a block are those of its first entry. */
    private Entry document(Span root, int from, int start) {
        int to = text.length();
        int leadEnd = root.isBlockCollection() ? from : start;
        Cut cut = root.isBlockCollection() ? below(root, 0, from, to, "", true) : inline(root, start);
        return cut.entry(
                "", root, spans.between(leadEnd, to), 0, text.substring(from, leadEnd), "", text.substring(cut.end));
    }

    /** The entries of a block collection that reaches up to the limit. */
    private Optional<Container> block(Span block, int holderColumn, int from, int limit) {
        List<Entry> entries = new ArrayList<>();
        List<Span> heads = block.heads();
        List<Span> values = block.values();
        int cursor = from;
        for (int index = 0; index < heads.size(); index++) {
            int start = skipTrivia(cursor);
            int keyEnd = block.isMap() ? afterColon(heads.get(index)) : start + 1;
            if (block.isMap() ? keyEnd < 0 || start != heads.get(index).start() : text.charAt(start) != '-') {
                return Optional.empty();
            }
            int column = start - lineStart(start);
            int end = footEnd(values.get(index), limit, column);
            int anchorEnd = afterAnchor(keyEnd, values.get(index));
            Cut cut = blockValue(values.get(index), column, anchorEnd, end);
            entries.add(cut.entry(
                    block.isMap() ? requireNonNull(heads.get(index).name()) : "",
                    values.get(index),
                    spans.between(start, end),
                    column,
                    text.substring(cursor, Math.max(cursor, lineStart(start))),
                    text.substring(start, anchorEnd),
                    text.substring(cut.end, end)));
            cursor = end;
        }
        return Optional.of(new Container.Block(entries.get(0).column() - holderColumn, entries));
    }

    private Cut blockValue(Span span, int column, int keyEnd, int limit) {
        Matcher header = at(HEADER, keyEnd);
        if (header.lookingAt() && (span.isBlockCollection() || span.form() == Span.Form.BLOCK_SCALAR)) {
            Cut cut = below(span, column, header.end(), limit, header.group(1), false);
            return new Cut(cut.body, header.group(2), cut.end);
        }
        return span.isBlockCollection() ? below(span, column, keyEnd, limit, "", true) : inline(span, keyEnd);
    }

    private Cut below(Span span, int column, int from, int limit, String inline, boolean compact) {
        int first = skipTrivia(from);
        int end = span.canBeCut() ? footEnd(span, limit, first - lineStart(first)) : lineEnd(span.end());
        String lines = " ".repeat(from - lineStart(from)) + text.substring(from, end);
        Supplier<Optional<Container>> cut = () -> span.canBeCut() ? block(span, column, from, end) : Optional.empty();
        return new Cut(new Entry.Body(inline, lines, compact, cut), "", end);
    }

    private Cut inline(Span span, int keyEnd) {
        int end = lineEnd(span.end());
        int valueEnd = Math.min(span.end(), end - 1);
        return new Cut(flowValue(span, keyEnd, valueEnd), text.substring(valueEnd, end - 1), end);
    }

    private Entry.Body flowValue(Span span, int keyEnd, int end) {
        return new Entry.Body(
                text.substring(keyEnd, end), "", false, () -> span.canBeCut() ? flow(span, keyEnd) : Optional.empty());
    }

    private Optional<Container> flow(Span flow, int from) {
        List<Span> heads = flow.heads();
        List<Span> values = flow.values();
        int cursor = text.indexOf(flow.isMap() ? '{' : '[', flow.start()) + 1;
        String opening = text.substring(from, cursor);
        List<Entry> entries = new ArrayList<>();
        String firstGap = "";
        String gap = " ";
        boolean comma = true;
        for (int index = 0; index < heads.size(); index++) {
            int start = heads.get(index).start();
            int keyEnd = flow.isMap() ? afterColon(heads.get(index)) : start;
            if (!comma || keyEnd < 0 || start != skipTrivia(cursor)) {
                return Optional.empty();
            }
            String lead = text.substring(cursor, start);
            String space = lead.substring(Math.max(0, lead.lastIndexOf('\n')));
            firstGap = index == 0 ? space : firstGap;
            gap = index == 1 || (index == 0 && space.contains("\n")) ? space : gap;
            Span value = values.get(index);
            Matcher after = at(AFTER_FLOW_ENTRY, value.end());
            comma = after.lookingAt() && !after.group(1).isEmpty();
            cursor = after.end();
            String name = flow.isMap() ? requireNonNull(heads.get(index).name()) : "";
            Cut cut = new Cut(flowValue(value, keyEnd, after.start()), after.group(2), cursor);
            String unusualLead = lead.equals(index == 0 ? firstGap : gap) ? "" : lead;
            entries.add(cut.entry(
                    name, value, spans.between(start, cursor), 0, unusualLead, text.substring(start, keyEnd), ""));
        }
        String closing = text.substring(cursor, flow.end());
        return Optional.of(new Container.Flow(
                new Container.Frame(opening, firstGap, gap, comma && !entries.isEmpty(), closing), entries));
    }

    /** Comments after an entry are its own as long as they are indented more than it is, or are its items, commented out. */
    private int footEnd(Span value, int limit, int column) {
        int end = lineEnd(value.end());
        if (text.charAt(value.end() - 1) == ':') {
            end = itemsInCommentsEnd(end, limit);
        }
        for (int line = end; line < limit; line = lineEnd(line + 1)) {
            String content = text.substring(line, lineEnd(line + 1));
            if (!content.isBlank()) {
                if (!content.stripLeading().startsWith("#") || content.indexOf('#') <= column) {
                    break;
                }
                end = lineEnd(line + 1);
            }
        }
        return end;
    }

    private int itemsInCommentsEnd(int from, int limit) {
        int end = from;
        for (int line = from; line < limit && at(COMMENT_LINE, line).lookingAt(); line = lineEnd(line + 1)) {
            if (at(ITEM_IN_COMMENT, line).lookingAt()) {
                end = lineEnd(line + 1);
            }
        }
        return end;
    }

    private int afterColon(Span key) {
        Matcher colon = at(COLON, key.end());
        return colon.lookingAt() ? colon.end() : -1;
    }

    /** In {@code - &a key: value} the anchor is the key's, and not the item's. */
    private int afterAnchor(int keyEnd, Span value) {
        Matcher anchor = at(ANCHOR, keyEnd);
        return anchor.lookingAt()
                        && (!value.isBlockCollection() || at(HEADER, keyEnd).lookingAt())
                ? anchor.end()
                : keyEnd;
    }

    private int skipTrivia(int from) {
        int offset = from;
        while (offset < text.length() && " \t\n#".indexOf(text.charAt(offset)) >= 0) {
            offset = text.charAt(offset) == '#' ? lineEnd(offset + 1) : offset + 1;
        }
        return offset;
    }

    /** The byte-order mark of a later document takes no column. */
    private int lineStart(int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        return start < offset && text.charAt(start) == '\uFEFF' ? start + 1 : start;
    }

    /** The start of the line after the one that holds the character before this offset. */
    private int lineEnd(int offset) {
        return text.indexOf('\n', offset - 1) + 1;
    }

    private Matcher at(Pattern pattern, int offset) {
        return pattern.matcher(text).region(offset, text.length());
    }

    /** The text that follows a key, up to an offset. */
    private record Cut(Entry.Body body, String remark, int end) {
        Entry entry(
                String name,
                Span value,
                CommentsAndSpellings wording,
                int column,
                String lead,
                String key,
                String foot) {
            return new Entry(name, value.value(), wording, column, lead, key, body, remark, foot);
        }
    }
}
