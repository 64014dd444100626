package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the keys that a JSON text has twice in one map, which the quick way to parse it does not see. */
final class RepeatedKeys {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();
    private static final int MOST = 10;

    private RepeatedKeys() {}

    /** A warning for each of the first few. The text has been parsed before. */
    static List<String> in(byte[] json) {
        List<String> found = new ArrayList<>();
        Deque<Set<String>> maps = new ArrayDeque<>();
        try (JsonParser parser = FACTORY.createParser(json)) {
            for (JsonToken token = parser.nextToken();
                    token != null && found.size() < MOST;
                    token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    maps.push(new HashSet<>());
                } else if (token == JsonToken.END_OBJECT) {
                    maps.pop();
                } else if (token == JsonToken.FIELD_NAME && !maps.element().add(parser.currentName())) {
                    found.add("duplicate field \""
                            + path(parser.getParsingContext()).replaceFirst("^\\.", "") + "\"");
                }
            }
        } catch (IOException e) {
            // It is past one of this parser's limits, which are no reason to refuse it.
        }
        return found;
    }

    private static String path(JsonStreamContext place) {
        if (place.inRoot()) {
            return "";
        }
        return path(place.getParent())
                + (place.inArray() ? "[" + place.getCurrentIndex() + "]" : "." + place.getCurrentName());
    }
}
