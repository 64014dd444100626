package dev.fieldwise.model.internal.schema;

import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.model.Schema;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code fieldPath} of a rule, such as {@code .limits['a.b']}. */
public final class FieldPaths {
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[\\]]+)|\\['((?:[^'\\\\]++|\\\\['\\\\])*+)']");

    private FieldPaths() {}

    /** The place that the path leads to from a node. It is empty if the path is malformed, or leaves the schema. */
    public static Optional<Place> follow(String path, Schema node, Place start) {
        Matcher step = STEP.matcher(path);
        Schema schema = node;
        Place place = start;
        for (int offset = 0; offset < path.length(); offset = step.end()) {
            if (!step.region(offset, path.length()).lookingAt()) {
                return Optional.empty();
            }
            String name = step.group(1) != null ? step.group(1) : step.group(2).replaceAll("\\\\(.)", "$1");
            Schema member = schema.member(name);
            if (member == null) {
                return Optional.empty();
            }
            place = schema.resolved().properties().containsKey(name) ? place.member(name) : place.key(name);
            schema = member;
        }
        return Optional.of(place);
    }
}
