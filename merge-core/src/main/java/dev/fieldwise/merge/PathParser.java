package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.Limits;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link PathPrinter#READABLE} prints. */
final class PathParser {
    private final String text;
    private int position;

    private PathParser(String text) {
        this.text = text;
    }

    static FieldPath parse(String text) {
        return text.equals(".") ? FieldPath.ROOT : new PathParser(text).path();
    }

    static boolean isPlain(int codePoint) {
        return Character.isLetterOrDigit(codePoint) || codePoint == '_' || codePoint == '-';
    }

    private FieldPath path() {
        List<PathElement> elements = new ArrayList<>();
        do {
            if (take('[')) {
                elements.add(bracketed());
                expect(']');
            } else if (take('.') || position == 0) {
                elements.add(new PathElement.Member(plainName()));
            } else {
                throw expected("'.' or '[' (write a name with other characters as [\"a/b\"])");
            }
        } while (position < text.length() && elements.size() <= Limits.TEXT_DEPTH);
        return new FieldPath(elements);
    }

    private PathElement bracketed() {
        if (take('=')) {
            return new PathElement.SetItem(value());
        }
        ObjectNode key = JsonNodeFactory.instance.objectNode();
        if (take('{')) {
            expect('}');
            return new PathElement.KeyedItem(key);
        }
        boolean quoted = sees('"');
        String name = name();
        if (sees(']') && quoted) {
            return new PathElement.Member(name);
        }
        if (sees(']') && name.matches("-?[0-9]{1,9}")) {
            return new PathElement.Index(Integer.parseInt(name));
        }
        while (true) {
            expect('=');
            if (key.replace(name, value()) != null) {
                throw expected("each key field only once");
            }
            if (!take(',')) {
                return new PathElement.KeyedItem(key);
            }
            name = name();
        }
    }

    private String name() {
        if (!sees('"')) {
            return plainName();
        }
        int start = position;
        skipString();
        return json(start).asText();
    }

    private String plainName() {
        int start = position;
        while (position < text.length() && isPlain(text.codePointAt(position))) {
            position = text.offsetByCodePoints(position, 1);
        }
        if (position == start) {
            throw expected("a name");
        }
        return text.substring(start, position);
    }

    /** A JSON value, which ends at the first comma or bracket that is not its own. */
    private JsonNode value() {
        int start = position;
        int depth = 0;
        while (position < text.length() && (depth > 0 || !(sees(',') || sees(']')))) {
            if (sees('"')) {
                skipString();
            } else {
                depth += sees('[') || sees('{') ? 1 : sees(']') || sees('}') ? -1 : 0;
                position++;
            }
        }
        return json(start);
    }

    private void skipString() {
        position++;
        while (position < text.length() && !sees('"')) {
            position = Math.min(text.length(), position + (sees('\\') ? 2 : 1));
        }
        expect('"');
    }

    private JsonNode json(int start) {
        try {
            return JsonText.parse(text.substring(start, position));
        } catch (IllegalArgumentException e) {
            position = start;
            throw expected("a JSON value (a string needs double quotes)");
        }
    }

    private boolean sees(char character) {
        return position < text.length() && text.charAt(position) == character;
    }

    private boolean take(char character) {
        boolean seen = sees(character);
        position += seen ? 1 : 0;
        return seen;
    }

    private void expect(char character) {
        if (!take(character)) {
            throw expected("'" + character + "'");
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "bad path '" + PathPrinter.abridged(text) + "': expected " + what + " at character " + (position + 1));
    }
}
