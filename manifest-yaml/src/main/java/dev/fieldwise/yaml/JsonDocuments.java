package dev.fieldwise.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.Scalars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads one or more JSON values from a text. */
record JsonDocuments(
        String source,
        JsonParser parser,
        RecentScalars scalars,
        Consumer<ReaderWarning> warnings,
        boolean escapesSurrogates) {
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    static List<Located> read(String source, String text, RecentScalars scalars, Consumer<ReaderWarning> warnings) {
        try (JsonParser parser = PARSERS.createParser(text)) {
            if (ReaderLimits.needsCounting(text)) {
                count(source, text);
            }
            boolean escapesSurrogates = text.contains("\\ud") || text.contains("\\uD");
            return new JsonDocuments(source, parser, scalars, warnings, escapesSurrogates).documents();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The offset behind the first value, unless that is not JSON. */
    static OptionalInt endOfFirst(String text) {
        try (JsonParser parser = PARSERS.createParser(text)) {
            parser.nextToken();
            parser.skipChildren();
            return OptionalInt.of((int) parser.currentTokenLocation().getCharOffset() + 1);
        } catch (IOException notJson) {
            return OptionalInt.empty();
        }
    }

    private static void count(String source, String text) throws IOException {
        try (JsonParser parser = PARSERS.createParser(text)) {
            int values = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                values += token.isScalarValue() || token.isStructStart() ? 1 : 0;
                ReaderLimits.checkCount(values, source);
            }
        } catch (JsonProcessingException e) {
            // Reading stops there too, and names the place.
        }
    }

    private List<Located> documents() throws IOException {
        List<Located> documents = new ArrayList<>();
        try {
            while (parser.nextToken() != null) {
                documents.add(value(0));
            }
        } catch (JsonProcessingException e) {
            // Jackson's own message quotes the text, which may be a Secret's.
            throw new ManifestException(position(parser.currentLocation()), "this is not valid JSON");
        }
        return documents;
    }

    private Located value(int depth) throws IOException {
        Position position = position(parser.currentTokenLocation());
        ReaderLimits.checkDepth(depth, position);
        return switch (parser.currentToken()) {
            case START_OBJECT -> Located.map(members(depth), position);
            case START_ARRAY -> Located.list(items(depth), position);
            case VALUE_STRING -> Located.scalar(scalars.string(string()), position);
            default -> {
                // JSON's numbers, booleans and null are all plain YAML scalars too.
                JsonNode scalar = scalars.plain(parser.getText());
                if (scalar.isTextual()) {
                    throw new ManifestException(position, "the number is out of range");
                }
                yield Located.scalar(Scalars.throughJson(scalar), position);
            }
        };
    }

    private Collection<Located> members(int depth) throws IOException {
        Map<String, Located> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = string();
            Position key = position(parser.currentTokenLocation());
            parser.nextToken();
            Located earlier = members.put(name, value(depth + 1).named(name, key));
            if (earlier != null) {
                warnings.accept(Located.repeated(key, earlier.line()));
            }
        }
        return members.values();
    }

    private List<Located> items(int depth) throws IOException {
        List<Located> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return items;
    }

    /** kubectl reads half a surrogate pair as the replacement character. */
    private String string() throws IOException {
        return escapesSurrogates ? LONE_SURROGATE.matcher(parser.getText()).replaceAll("\uFFFD") : parser.getText();
    }

    private Position position(JsonLocation location) {
        return new Position(source, location.getLineNr(), location.getColumnNr());
    }
}
