package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.Limits;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The path of an {@code --ignore}, in which {@code [*]} or {@code []} stands for every item. It knows whether it was of any use. */
final class Ignored {
    private static final Pattern EVERY_ITEM = Pattern.compile("\\[\\*?](?=[.\\[]|$)");

    private final String text;
    private final List<FieldPath> segments;
    private boolean wasFound;

    Ignored(String text) {
        this.text = text;
        this.segments = Stream.of(EVERY_ITEM.split(text, -1))
                .map(segment -> segment.isEmpty() && !text.isEmpty() ? FieldPath.ROOT : FieldPath.parse(segment))
                .toList();
        if (segments.stream().mapToInt(segment -> segment.elements().size() + 1).sum() - 1 > Limits.TEXT_DEPTH) {
            throw new IllegalArgumentException(Limits.PATH_TOO_LONG);
        }
    }

    /** The paths that it stands for in an object. */
    List<FieldPath> pathsIn(JsonNode object, Topology topology) {
        List<FieldPath> paths = List.of(segments.get(0));
        for (FieldPath segment : segments.subList(1, segments.size())) {
            paths = paths.stream()
                    .flatMap(list -> topology.locate(object, list).stream()
                            .flatMap(place -> IntStream.range(
                                            0,
                                            object.at(place).isArray()
                                                    ? object.at(place).size()
                                                    : 0)
                                    .mapToObj(place::appendIndex)))
                    .map(item -> new FieldPath(Stream.concat(
                                    topology.pathOf(object, item).elements().stream(), segment.elements().stream())
                            .toList()))
                    .toList();
        }
        List<FieldPath> found = paths.stream()
                .filter(path -> topology.locate(object, path).isPresent())
                .toList();
        wasFound |= !found.isEmpty();
        return found;
    }

    void warnIfUnused(Console console) {
        if (!wasFound) {
            console.warn("--ignore " + text + " names nothing in any object; [*] stands for every item of a list");
        }
    }
}
