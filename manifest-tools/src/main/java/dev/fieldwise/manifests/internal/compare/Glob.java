package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A pattern for the keys of a map, in which {@code *} stands for any text. */
record Glob(String text) {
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

    /** Those that match, in an object and in the templates inside it. Selectors are neither. */
    List<FieldPath> labelsAndAnnotationsIn(JsonNode object, Topology topology) {
        List<JsonPointer> places = new ArrayList<>();
        collect(object, JsonPointer.empty(), places);
        return places.stream().map(place -> topology.pathOf(object, place)).toList();
    }

    private void collect(JsonNode value, JsonPointer place, List<JsonPointer> places) {
        for (String name : List.of("labels", "annotations")) {
            JsonNode map = value.path("metadata").path(name);
            if (map.isObject()) {
                membersOf(map, place.appendProperty("metadata").appendProperty(name))
                        .forEach(places::add);
            }
        }
        JsonNodes.forEachEntry(value, (name, member) -> {
            if (member.isContainerNode()) {
                collect(member, place.appendProperty(name), places);
            }
        });
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            if (value.get(index).isContainerNode()) {
                collect(value.get(index), place.appendIndex(index), places);
            }
        }
    }
}
