package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Stream;

/** A pattern for the keys of a map, in which {@code *} stands for any text. */
public record Glob(String text) {
    boolean matches(String key) {
        String[] parts = text.split("\\*", -1);
        if (parts.length == 1 || !key.startsWith(parts[0])) {
            return key.equals(text);
        }
        int matched = parts[0].length();
        for (int index = 1; index < parts.length - 1; index++) {
            int start = key.indexOf(parts[index], matched);
            if (start < 0) {
                return false;
            }
            matched = start + parts[index].length();
        }
        return key.substring(matched).endsWith(parts[parts.length - 1]);
    }

    /** The places of the matching members of a map at this place. */
    Stream<JsonPointer> membersOf(JsonNode map, JsonPointer place) {
        return map.properties().stream()
                .map(Map.Entry::getKey)
                .filter(this::matches)
                .map(place::appendProperty);
    }
}
