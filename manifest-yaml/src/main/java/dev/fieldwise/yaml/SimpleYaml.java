package dev.fieldwise.yaml;

import static dev.fieldwise.yaml.SimpleText.require;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.yaml.internal.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the YAML that nearly all manifests keep to, several times as fast as SnakeYAML: maps and lists in blocks or on one line,
 * comments, and the strings that {@link SimpleText} knows. It declines a text with anything else in it, and with anything that
 * deserves a warning or an error. So {@link YamlDocuments} alone says what YAML means, and a test holds this class to it.
 */
record SimpleYaml(SimpleText text, RecentScalars scalars) {
    /** YAML ends its search for a key's colon after 1,024 characters. */
    private static final int LONGEST_KEY = 1_000;

    /** The documents of a text that ends in a line break, unless it is declined. */
    static Optional<List<Located>> read(String source, String text, RecentScalars scalars) {
        try {
            return Optional.of(new SimpleYaml(new SimpleText(source, text), scalars).documents());
        } catch (SimpleText.Declined declined) {
            return Optional.empty();
        }
    }

    private List<Located> documents() {
        List<Located> documents = new ArrayList<>();
        while (!text.isAtEnd()) {
            text.skipSeparator();
            Located document = text.indentation() < 0 ? nothing() : block(0, 0);
            require(text.indentation() < 0
                    && (document.value().isObject() || document.value().isNull()));
            documents.add(document);
        }
        require(!text.hasStrayTab());
        return documents;
    }

    /** A value that starts its line, or follows a dash. It is a part of the map or list in the outer column. */
    private Located block(int outer, int depth) {
        require(depth < ReaderLimits.DEPTH);
        if (text.isAtDash()) {
            return list(depth);
        }
        if (text.isAtKey()) {
            return map(depth);
        }
        require(depth > 0);
        return inline(outer, depth);
    }

    private Located list(int depth) {
        Position start = text.position();
        int column = text.indentation();
        List<Located> items = new ArrayList<>();
        do {
            text.skipSign();
            items.add(block(column, depth + 1));
        } while (text.indentation() == column && text.isAtDash());
        require(text.indentation() <= column);
        return Located.list(items, start);
    }

    private Located map(int depth) {
        Position start = text.position();
        int column = text.indentation();
        List<Located> members = new ArrayList<>();
        do {
            Position position = text.position();
            String name = key(false);
            members.add(member(column, depth + 1).named(name, position));
        } while (text.indentation() == column);
        require(text.indentation() < column);
        return mapOf(members, start);
    }

    private Located member(int column, int depth) {
        if (!text.isAtLineEnd()) {
            return inline(column, depth);
        }
        text.nextLine();
        boolean isBelow = text.indentation() > column || (text.indentation() == column && text.isAtDash());
        return isBelow ? block(column, depth) : nothing();
    }

    private Located inline(int outer, int depth) {
        Position position = text.position();
        if (text.peek() == '|') {
            return Located.scalar(scalars.string(text.literal(outer)), position);
        }
        Located value = text.isAtBracket() || text.isAtQuote()
                ? flow(depth)
                : scalar(scalars.plain(text.foldedPlain(outer)), position);
        text.nextLine();
        return value;
    }

    private Located flow(int depth) {
        require(depth < ReaderLimits.DEPTH);
        Position start = text.position();
        if (!text.isAtBracket()) {
            return scalar(flowWord(), start);
        }
        boolean isMap = text.peek() == '{';
        List<Located> parts = new ArrayList<>();
        text.skipSign();
        while (text.peek() != (isMap ? '}' : ']')) {
            if (!parts.isEmpty()) {
                require(text.peek() == ',');
                text.skipSign();
            }
            Position position = text.position();
            String name = isMap ? key(true) : "";
            parts.add(flow(depth + 1).named(name, position));
        }
        text.skipSign();
        return isMap ? mapOf(parts, start) : Located.list(parts, start);
    }

    /** Reads on past the colon. */
    private String key(boolean isInFlow) {
        Position start = text.position();
        JsonNode key = text.isAtQuote() ? scalars.string(text.quoted()) : scalars.plainKey(text.plain(isInFlow));
        Position end = text.position();
        require(text.isAtColon() && end.line() == start.line() && end.column() - start.column() <= LONGEST_KEY);
        require(!key.isNull() && !key.asText().equals("<<"));
        text.skipSign();
        return Scalars.asKey(key);
    }

    private JsonNode flowWord() {
        return text.isAtQuote() ? scalars.string(text.quoted()) : scalars.plain(text.plain(true));
    }

    private Located nothing() {
        return Located.scalar(NullNode.getInstance(), text.position());
    }

    private static Located scalar(JsonNode value, Position position) {
        require(Double.isFinite(value.doubleValue()));
        return Located.scalar(Scalars.throughJson(value), position);
    }

    private static Located mapOf(List<Located> members, Position start) {
        Located map = Located.map(members, start);
        require(map.value().size() == members.size());
        return map;
    }
}
