package dev.fieldwise.manifests.internal.admission;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.model.Code;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Words what admission could not learn of a cluster. A scope is an id whose name, and namespace, may be empty. */
public final class UnknownObjects {
    private static final int MOST_NAMED = 3;

    private UnknownObjects() {}

    /** One finding for each reason, which is a clause that ends before the scopes. */
    public static List<Finding> findings(Map<ObjectId, String> reasons) {
        Map<String, Map<String, Set<String>>> places = new TreeMap<>();
        reasons.forEach((scope, reason) -> places.computeIfAbsent(reason, unused -> new TreeMap<>())
                .computeIfAbsent(scope.kind(), unused -> new TreeSet<>())
                .add(placeOf(scope)));
        return places.entrySet().stream()
                .map(group -> group.getValue().entrySet().stream()
                        .map(kind -> nameOf(kind.getKey(), kind.getValue()))
                        .collect(joining(", ", "admission was not fully checked, since " + group.getKey() + " ", "")))
                .map(message -> Finding.of(Code.UNKNOWN_OBJECTS, message))
                .toList();
    }

    /** Such as {@code LimitRange (in shop)}. */
    static String nameOf(ObjectId scope) {
        return nameOf(scope.kind(), Set.of(placeOf(scope)));
    }

    private static String nameOf(String kind, Set<String> places) {
        String more = places.size() > MOST_NAMED ? " and " + (places.size() - MOST_NAMED) + " more" : "";
        return places.contains("")
                ? kind
                : kind + places.stream().limit(MOST_NAMED).collect(joining(", ", " (", more + ")"));
    }

    private static String placeOf(ObjectId scope) {
        return (scope.name() + (scope.namespace().isEmpty() ? "" : " in " + scope.namespace())).strip();
    }
}
