package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayList;
import java.util.List;

/** The labels and annotations that a glob matches, in an object and in the templates inside it. Selectors are neither. */
public record MetadataKeys(Glob glob) {
    List<FieldPath> pathsIn(JsonNode object, Topology topology) {
        List<JsonPointer> places = new ArrayList<>();
        collect(object, JsonPointer.empty(), places);
        return places.stream().map(place -> topology.pathOf(object, place)).toList();
    }

    private void collect(JsonNode value, JsonPointer place, List<JsonPointer> places) {
        for (String name : List.of("labels", "annotations")) {
            JsonNode map = value.path("metadata").path(name);
            if (map.isObject()) {
                glob.membersOf(map, place.appendProperty("metadata").appendProperty(name))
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
