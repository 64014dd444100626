package dev.fieldwise.manifests.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.compare.PathReverter;
import dev.fieldwise.manifests.internal.compare.StoredEquivalence;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.PlainType;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.yaml.Document;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares plain resources. They have no names, so they are paired by file and order. */
record PlainComparison(ObjectComparison comparing, PlainType type) {
    private record Place(String file, int number) {}

    List<ObjectDiff> compare(Manifests before, Manifests after) {
        Map<Place, JsonNode> old = byPlace(before);
        Map<Place, JsonNode> latest = byPlace(after);
        JsonNode none = MissingNode.getInstance();
        return Stream.concat(latest.keySet().stream(), old.keySet().stream())
                .distinct()
                .map(place -> compare(place, old.getOrDefault(place, none), latest.getOrDefault(place, none)))
                .toList();
    }

    private ObjectDiff compare(Place place, JsonNode before, JsonNode after) {
        String title = Catalog.label(type.target())
                + (place.file.isEmpty() ? "" : " in " + place.file)
                + (place.number > 1 ? " (number " + place.number + ")" : "");
        List<FieldPath> ignored = List.copyOf(comparing.ignoredIn(before, after, type.topology()));
        JsonNode counted = after.isMissingNode()
                ? after
                : PathReverter.of(
                        ignored,
                        before.isMissingNode() ? JsonNodeFactory.instance.objectNode() : before,
                        after,
                        type.topology());
        return comparing.describe(
                type.target(),
                title,
                new TopologyDiff(type.topology(), before, StoredEquivalence.undo(type, before, counted)),
                () -> type.mask(List.of(before, after)));
    }

    private static Map<Place, JsonNode> byPlace(Manifests side) {
        Map<Place, JsonNode> values = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (Document document : side.documents()) {
            String file = SourceComparison.inside(
                            side, Path.of(document.position().source()))
                    .map(Path::toString)
                    .orElse("");
            values.put(new Place(file, counts.merge(file, 1, Integer::sum)), document.value());
        }
        return values;
    }
}
