package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.Scalars;
import dev.fieldwise.yaml.internal.TabSkippingScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.DocumentStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/** Finds the nodes and the comments in a text that is known to be valid. */
final class Spans {
    private static final Pattern COMMENT = Pattern.compile("(?<![^\\s,\\[\\]{}\"'])#[^\n]*");
    private static final Pattern KEEPS_BLANK_LINES = Pattern.compile("(?:[&!]\\S*\\s+)*[|>]\\d?\\+");

    private final String text;
    private final Parser events;

    private final List<Root> roots = new ArrayList<>();
    private final NavigableMap<Integer, String> comments = new TreeMap<>();
    private final NavigableMap<Integer, String> scalars = new TreeMap<>();
    private int searchedForComments;

    /** A document's top node, and the start and end of its {@code ---}, which are equal if it has none. */
    record Root(int markerStart, int markerEnd, Span node) {}

    Spans(String text) {
        this.text = text;
        this.events = TabSkippingScanner.parse(text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text);

        while (!events.checkEvent(Event.ID.StreamEnd)) {
            if (events.getEvent() instanceof DocumentStartEvent document) {
                int start = document.getStartMark().getIndex();
                roots.add(new Root(
                        start, document.getExplicit() ? document.getEndMark().getIndex() : start, node()));
            }
        }
        findComments(text.length(), text.length());
    }

    List<Root> roots() {
        return roots;
    }

    Wording between(int start, int end) {
        return new Wording(
                comments.subMap(start, end).values(), scalars.subMap(start, end).values());
    }

    private Span node() {
        Event event = events.getEvent();
        int start = event.getStartMark().getIndex();
        if (event instanceof CollectionStartEvent collection) {
            return collection(collection, start);
        }
        int end = event.getEndMark().getIndex();
        scalars.put(
                start,
                event instanceof ScalarEvent scalar
                        ? scalar.getTag() + " " + scalar.getValue()
                        : text.substring(start, end));
        if (event instanceof ScalarEvent scalar && (scalar.isLiteral() || scalar.isFolded())) {
            findComments(text.indexOf('\n', start), end);
            boolean keeps = KEEPS_BLANK_LINES.matcher(text).region(start, end).lookingAt();
            while (!keeps && text.startsWith("\n\n", end - 2)) {
                end--;
            }
            return new Span(Span.Form.BLOCK_SCALAR, start, end, null, List.of());
        }
        findComments(start, end);
        return new Span(
                Span.Form.SCALAR, start, end, event instanceof ScalarEvent scalar ? nameOf(scalar) : null, List.of());
    }

    private Span collection(CollectionStartEvent event, int start) {
        boolean isMap = event.is(Event.ID.MappingStart);
        if (event.getTag() != null) {
            scalars.put(start, event.getTag());
        }
        List<Span> children = new ArrayList<>();
        while (!events.checkEvent(isMap ? Event.ID.MappingEnd : Event.ID.SequenceEnd)) {
            children.add(node());
        }
        int closing = events.getEvent().getEndMark().getIndex();
        // The end mark of a block, or of a pair without braces, lies at whatever comes next.
        int opening = event.getEndMark().getIndex();
        boolean hasBracket = event.isFlow()
                && opening > start
                && "[{".indexOf(text.charAt(opening - 1)) >= 0
                && (children.isEmpty() || opening <= children.get(0).start());
        int end = hasBracket ? closing : children.get(children.size() - 1).end();
        if (event.isFlow()) {
            Span.Form form = !hasBracket ? Span.Form.SCALAR : isMap ? Span.Form.FLOW_MAP : Span.Form.FLOW_LIST;
            return new Span(form, start, end, null, children);
        }
        return new Span(isMap ? Span.Form.BLOCK_MAP : Span.Form.BLOCK_LIST, start, end, null, children);
    }

    private static String nameOf(ScalarEvent key) {
        return key.isPlain() && key.getTag() == null ? Scalars.asKey(Scalars.resolve(key.getValue())) : key.getValue();
    }

    /** A comment is whatever starts with {@code #} outside the scalars. */
    private void findComments(int upToScalar, int scalarEnd) {
        COMMENT.matcher(text)
                .region(Math.min(searchedForComments, upToScalar), upToScalar)
                .results()
                .forEach(
                        comment -> comments.put(comment.start(), comment.group().strip()));
        searchedForComments = Math.max(searchedForComments, scalarEnd);
    }
}
