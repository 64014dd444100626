package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Warns of two files of one volume that have the same path, or of which one would be the other's folder. */
final class OverlappingPaths {
    /** Of the files that one collides with. It keeps the cost linear. */
    private static final int MOST_COLLISIONS = 32;

    /** By their paths, each with a slash at its end. */
    private final NavigableMap<String, Map<VolumeFile, String>> earlier = new TreeMap<>();

    private final Set<List<VolumeFile>> reported = new HashSet<>();

    /** The server tells files apart only by these, and warns once for each pair. */
    private record VolumeFile(String path, String source) {}

    private OverlappingPaths() {}

    static void warnOfItems(Field items) {
        if (items.size() > 1) {
            new OverlappingPaths().addItems(items, "", "");
        }
    }

    static void warnOfProjections(Field sources) {
        OverlappingPaths paths = new OverlappingPaths();
        List<Field> projections = sources.items();
        projections.stream()
                .filter(projection -> projection.size() == 0)
                .limit(1)
                .forEach(empty -> empty.warn("this source is empty, and projects nothing"));
        for (int index = 0; index < projections.size(); index++) {
            for (Field source : projections.get(index).members()) {
                paths.addProjection(source, "sources[" + index + "]." + source.name() + ".");
            }
        }
    }

    private void addProjection(Field source, String place) {
        String identity =
                source.name() + " " + Members.text(source.json(), "name") + Members.text(source.json(), "signerName");
        for (Field member : source.members()) {
            switch (member.name()) {
                case "items" -> addItems(member, identity, place);
                case "path", "credentialBundlePath", "keyPath", "certificateChainPath" ->
                    add(member, identity, place + member.name());
                default -> {}
            }
        }
    }

    private void addItems(Field list, String source, String place) {
        List<Field> items = list.items();
        for (int index = 0; index < items.size(); index++) {
            add(items.get(index).get("path"), source, place + "items[" + index + "].path");
        }
    }

    private void add(Field field, String source, String place) {
        String path = field.text() + "/";
        int end = path.length();
        while (end > 1 && path.charAt(end - 2) == '/') {
            end--;
        }
        VolumeFile file = new VolumeFile(path.substring(0, end), source);
        overlapping(file.path()).limit(MOST_COLLISIONS).forEach(other -> {
            if (reported.add(List.of(file, other.getKey()))) {
                field.warn("overlaps with " + other.getValue() + ", so the volume cannot hold both files");
            }
        });
        Map<VolumeFile, String> alike = earlier.computeIfAbsent(file.path(), unused -> new LinkedHashMap<>());
        if (alike.size() < MOST_COLLISIONS) {
            alike.putIfAbsent(file, place);
        }
    }

    /** The earlier files at the path, below it and above it. */
    private Stream<Map.Entry<VolumeFile, String>> overlapping(String path) {
        List<Map<VolumeFile, String>> found = new ArrayList<>();
        earlier.subMap(path, path + Character.MAX_VALUE).values().stream()
                .limit(MOST_COLLISIONS)
                .forEach(found::add);
        // A file above this one sorts before it, and so does all that lies between the two.
        for (String above = earlier.lowerKey(path); above != null; ) {
            if (path.startsWith(above)) {
                found.add(earlier.get(above));
                above = earlier.lowerKey(above);
            } else {
                above = earlier.floorKey(path.substring(0, Arrays.mismatch(path.toCharArray(), above.toCharArray())));
            }
        }
        return found.stream().flatMap(files -> files.entrySet().stream());
    }
}
