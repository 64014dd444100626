package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.yaml.internal.KubectlScanner;
import dev.fieldwise.yaml.internal.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/** Finds the nodes and the comments in a document. */
final class Spans {
    private static final Pattern COMMENT = Pattern.compile("(?<![^\\s,\\[\\]{}\"'])#[^\n]*");
    private static final Pattern KEEPS_BLANK_LINES = Pattern.compile("(?:[&!]\\S*\\s+)*[|>]\\d?\\+");

    private final String text;
    private final Parser events;

    private final NavigableMap<Integer, String> comments = new TreeMap<>();
    private final NavigableMap<Integer, String> spellings = new TreeMap<>();
    private final List<String> repeatedKeys = new ArrayList<>();
    private final List<Span> roots = new ArrayList<>();
    private int searchedForComments;

    private Spans(String text) {
        this.text = text;
        this.events = KubectlScanner.parse(text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text);
        while (!events.checkEvent(Event.ID.StreamEnd)) {
            if (events.getEvent().is(Event.ID.DocumentStart)) {
                roots.add(node());
            }
        }
        findComments(text.length(), text.length());
    }

    /** It is empty unless the text is YAML, of one document at most. Its lines must all end in a line feed. */
    static Optional<Spans> of(String text) {
        try {
            return Optional.of(new Spans(text)).filter(spans -> spans.roots.size() <= 1);
        } catch (YAMLException e) {
            return Optional.empty();
        }
    }

    static Optional<JsonNode> valueOf(String text) {
        return of(text).map(spans -> spans.root().value());
    }

    Span root() {
        return roots.isEmpty()
                ? new Span(Span.Form.SCALAR, 0, 0, null, NullNode.getInstance(), List.of())
                : roots.get(0);
    }

    List<String> repeatedKeys() {
        return repeatedKeys;
    }

    CommentsAndSpellings between(int start, int end) {
        return new CommentsAndSpellings(
                comments.subMap(start, end).values(),
                spellings.subMap(start, end).values());
    }

    private Span node() {
        Event event = events.getEvent();
        int start = event.getStartMark().getIndex();
        if (event instanceof CollectionStartEvent collection) {
            return collection(collection, start);
        }
        int end = event.getEndMark().getIndex();
        if (!(event instanceof ScalarEvent scalar)) {
            findComments(start, end);
            spellings.put(start, "*");
            return new Span(
                    Span.Form.SCALAR, start, end, null, TextNode.valueOf(text.substring(start, end)), List.of());
        }
        JsonNode value = scalar.isPlain() && scalar.getTag() == null
                ? Scalars.resolve(scalar.getValue())
                : TextNode.valueOf(scalar.getValue());
        if (!value.isTextual() || scalar.getTag() != null) {
            spellings.put(start, scalar.getTag() + " " + scalar.getValue());
        }
        if (scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED) {
            findComments(text.indexOf('\n', start), end);
            boolean keeps = KEEPS_BLANK_LINES.matcher(text).region(start, end).lookingAt();
            while (!keeps && text.startsWith("\n\n", end - 2)) {
                end--;
            }
            return new Span(Span.Form.BLOCK_SCALAR, start, end, null, value, List.of());
        }
        findComments(start, end);
        return new Span(Span.Form.SCALAR, start, end, Scalars.asKey(value), value, List.of());
    }

    private Span collection(CollectionStartEvent event, int start) {
        boolean isMap = event.is(Event.ID.MappingStart);
        if (event.getTag() != null) {
            spellings.put(start, event.getTag());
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
        Span.Form flow = !hasBracket ? Span.Form.SCALAR : isMap ? Span.Form.FLOW_MAP : Span.Form.FLOW_LIST;
        Span.Form block = isMap ? Span.Form.BLOCK_MAP : Span.Form.BLOCK_LIST;
        return new Span(event.isFlow() ? flow : block, start, end, null, valueOf(isMap, children), children);
    }

    private JsonNode valueOf(boolean isMap, List<Span> children) {
        if (!isMap) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(children.stream().map(Span::value).toList());
        }
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        for (int index = 0; index < children.size(); index += 2) {
            Span key = children.get(index);
            String name = Objects.toString(key.name(), key.value().asText());
            if (map.replace(name, children.get(index + 1).value()) != null) {
                repeatedKeys.add(name);
            }
        }
        return map;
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
