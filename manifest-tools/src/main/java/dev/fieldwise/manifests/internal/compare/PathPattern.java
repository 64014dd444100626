package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A path in which {@code [*]} or {@code []} stands for every item, and a name with {@code *} and no quotes for some members. */
final class PathPattern {
    private static final Pattern QUOTED_OR_WILDCARD = Pattern.compile("(?<quoted>\"(?:[^\"\\\\]++|\\\\.)*+\")"
            + "|(?:\\[\\*?]"
            + "|\\[(?<bracketed>[\\p{L}\\d_-]*+[*/.][\\p{L}\\d_*/.-]*+)]"
            + "|\\.(?<dotted>[\\p{L}\\d_-]*+[*/][\\p{L}\\d_*/-]*+))(?=[.\\[]|$)");

    /** The path before the first wildcard, and then the one behind each. */
    private final List<FieldPath> segments = new ArrayList<>();

    /** One that is empty stands for every item. */
    private final List<Optional<Glob>> wildcards = new ArrayList<>();

    PathPattern(String text) {
        Matcher found = QUOTED_OR_WILDCARD.matcher(text);
        int start = 0;
        while (found.find()) {
            if (found.group("quoted") == null) {
                segments.add(segment(text.substring(start, found.start())));
                wildcards.add(Optional.ofNullable(found.group("bracketed"))
                        .or(() -> Optional.ofNullable(found.group("dotted")))
                        .map(Glob::new));
                start = found.end();
            }
        }
        segments.add(start == 0 ? FieldPath.parse(text) : segment(text.substring(start)));
        if (segments.stream().mapToInt(segment -> segment.elements().size() + 1).sum() - 1 > Limits.TEXT_DEPTH) {
            throw new IllegalArgumentException(Limits.PATH_TOO_LONG);
        }
    }

    /** The paths that it stands for, and that the object has. */
    List<FieldPath> pathsIn(JsonNode object, Topology topology) {
        List<FieldPath> paths = List.of(segments.get(0));
        for (int index = 0; index < wildcards.size(); index++) {
            Optional<Glob> wildcard = wildcards.get(index);
            FieldPath segment = segments.get(index + 1);
            paths = paths.stream()
                    .flatMap(path -> topology.locate(object, path).stream())
                    .flatMap(place -> wildcard.map(glob -> glob.membersOf(object.at(place), place))
                            .orElseGet(() -> itemsOf(object.at(place), place)))
                    .map(place -> new FieldPath(Stream.concat(
                                    topology.pathOf(object, place).elements().stream(), segment.elements().stream())
                            .toList()))
                    .toList();
        }
        return paths.stream()
                .filter(path -> topology.locate(object, path).isPresent())
                .toList();
    }

    private static Stream<JsonPointer> itemsOf(JsonNode list, JsonPointer place) {
        return IntStream.range(0, list.isArray() ? list.size() : 0).mapToObj(place::appendIndex);
    }

    private static FieldPath segment(String text) {
        return text.isEmpty() ? FieldPath.ROOT : FieldPath.parse(text);
    }
}
