package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a text into entries, so that joining them gives the text again. What it cannot cut stays whole. */
final class Cutter {
    private static final Pattern COLON = Pattern.compile("[ \t]*:");
    private static final Pattern ANCHOR = Pattern.compile("[ \t]+&[^\\s,\\[\\]{}]+");
    /** What may follow a key whose value is on the lines below: a tag or a block scalar's header, and a comment. */
    private static final Pattern HEADER = Pattern.compile("((?:[ \t]+[!&|>]\\S*+){0,3})([ \t]*(?:#[^\n]*)?)\n");

    private static final Pattern AFTER_FLOW_ENTRY = Pattern.compile("(,?)((?:[ \t]*#[^\n]*)?)");

    private final String text;
    private final Spans spans;

    Cutter(String text, Spans spans) {
        this.text = text;
        this.spans = spans;
    }

    /** The document on the whole lines between two offsets. */
    Entry document(Span root, JsonNode value, int from, int to) {
        int start = Math.min(to, lineStart(skipTrivia(from)));
        String lead = text.substring(from, start);
        if (start == to || root.start() < from || root.form() == Span.Form.BLOCK_SCALAR || value.isNull()) {
            return Entry.verbatim(value, lead, text.substring(start, to));
        }
        Cut cut = root.isBlockCollection() ? below(root, value, 0, start, to, "", true) : inline(root, value, start);
        return cut.entry("", value, spans.between(start, to), 0, lead, "", text.substring(cut.end, to));
    }

    /** The entries of a block collection that may reach up to the limit, and where the last one ends. */
    private Optional<Run> blockEntries(Span block, JsonNode value, int from, int limit) {
        List<Entry> entries = new ArrayList<>();
        List<Span> heads = block.heads();
        List<Span> values = block.values();
        List<JsonNode> contents = valuesOf(block, value);
        int cursor = from;
        for (int index = 0; index < heads.size(); index++) {
            int start = skipTrivia(cursor);
            int keyEnd = block.isMap() ? afterColon(heads.get(index)) : start + 1;
            if (block.isMap() ? keyEnd < 0 || start != heads.get(index).start() : text.charAt(start) != '-') {
                return Optional.empty();
            }
            int column = start - lineStart(start);
            int end = footEnd(lineEnd(values.get(index).end()), limit, column);
            String name = block.isMap() ? requireNonNull(heads.get(index).name()) : "";
            JsonNode content = contents.get(index);
            int anchorEnd = afterAnchor(keyEnd, values.get(index));
            Cut cut = blockValue(values.get(index), content, column, anchorEnd, end);
            entries.add(cut.entry(
                    name,
                    content,
                    spans.between(start, end),
                    column,
                    text.substring(cursor, Math.max(cursor, lineStart(start))),
                    text.substring(start, anchorEnd),
                    text.substring(cut.end, end)));
            cursor = end;
        }
        return Optional.of(new Run(entries, cursor));
    }

    private Cut blockValue(Span span, JsonNode value, int column, int keyEnd, int limit) {
        Matcher header = at(HEADER, keyEnd);
        if (header.lookingAt() && (span.isBlockCollection() || span.form() == Span.Form.BLOCK_SCALAR)) {
            Cut cut = below(span, value, column, header.end(), limit, header.group(1), false);
            return new Cut(cut.body, header.group(2), cut.end);
        }
        return span.isBlockCollection()
                ? below(span, value, column, keyEnd, limit, "", true)
                : inline(span, value, keyEnd);
    }

    private Cut below(Span span, JsonNode value, int column, int from, int limit, String inline, boolean compact) {
        Optional<Run> run = span.matches(value) ? blockEntries(span, value, from, limit) : Optional.empty();
        int end = run.map(Run::end).orElseGet(() -> lineEnd(span.end()));
        Container block = run.map(
                        found -> new Container.Block(found.entries.get(0).column() - column, found.entries))
                .orElse(null);
        String lines = " ".repeat(from - lineStart(from)) + text.substring(from, end);
        return new Cut(new Entry.Body(inline, lines, compact, block), "", end);
    }

    private Cut inline(Span span, JsonNode value, int keyEnd) {
        int end = lineEnd(span.end());
        int valueEnd = Math.min(span.end(), end - 1);
        return new Cut(flowValue(span, value, keyEnd, valueEnd), text.substring(valueEnd, end - 1), end);
    }

    private Entry.Body flowValue(Span span, JsonNode value, int keyEnd, int end) {
        return Entry.Body.inline(text.substring(keyEnd, end), span.matches(value) ? flow(span, value, keyEnd) : null);
    }

    private @Nullable Container flow(Span flow, JsonNode value, int from) {
        List<Span> heads = flow.heads();
        List<Span> values = flow.values();
        List<JsonNode> contents = valuesOf(flow, value);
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
                return null;
            }
            String lead = text.substring(cursor, start);
            String space = lead.substring(Math.max(0, lead.lastIndexOf('\n')));
            firstGap = index == 0 ? space : firstGap;
            gap = index == 1 || (index == 0 && space.contains("\n")) ? space : gap;
            Matcher after = at(AFTER_FLOW_ENTRY, values.get(index).end());
            comma = after.lookingAt() && !after.group(1).isEmpty();
            cursor = after.end();
            String name = flow.isMap() ? requireNonNull(heads.get(index).name()) : "";
            JsonNode content = contents.get(index);
            Cut cut = new Cut(flowValue(values.get(index), content, keyEnd, after.start()), after.group(2), cursor);
            String unusualLead = lead.equals(index == 0 ? firstGap : gap) ? "" : lead;
            entries.add(cut.entry(
                    name, content, spans.between(start, cursor), 0, unusualLead, text.substring(start, keyEnd), ""));
        }
        String closing = text.substring(cursor, flow.end());
        return new Container.Flow(
                new Container.Frame(opening, firstGap, gap, comma && !entries.isEmpty(), closing), entries);
    }

    /** The value of each child. A merge key has none of its own, nor has a key that comes again, so their text stands for one. */
    private List<JsonNode> valuesOf(Span collection, JsonNode value) {
        if (!collection.isMap()) {
            return value.valueStream().toList();
        }
        List<Span> keys = collection.heads();
        List<Span> nodes = collection.values();
        Set<String> later = new HashSet<>();
        Deque<JsonNode> values = new ArrayDeque<>();
        for (int index = keys.size() - 1; index >= 0; index--) {
            String name = keys.get(index).name();
            Span written = nodes.get(index);
            values.addFirst(
                    later.add(name) && value.has(name)
                            ? value.get(name)
                            : TextNode.valueOf(text.substring(written.start(), written.end())));
        }
        return List.copyOf(values);
    }

    /** Comments after an entry are its own as long as they are indented more than it is. */
    private int footEnd(int from, int limit, int column) {
        int end = from;
        for (int line = from; line < limit; line = lineEnd(line + 1)) {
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

    private int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    /** The start of the line after the one that holds the character before this offset. */
    private int lineEnd(int offset) {
        return text.indexOf('\n', offset - 1) + 1;
    }

    private Matcher at(Pattern pattern, int offset) {
        return pattern.matcher(text).region(offset, text.length());
    }

    private record Run(List<Entry> entries, int end) {}

    /** The text that follows a key, up to an offset. */
    private record Cut(Entry.Body body, String remark, int end) {
        Entry entry(String name, JsonNode value, Wording wording, int column, String lead, String key, String foot) {
            return new Entry(name, value, wording, column, lead, key, body, remark, foot);
        }
    }
}
