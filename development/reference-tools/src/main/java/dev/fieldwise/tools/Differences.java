package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares a server's object with a prediction of it. */
final class Differences {
    /** What only a cluster can assign, as JSON Pointers. */
    private static final Pattern ALLOCATED =
            Pattern.compile("/metadata/(uid|resourceVersion|creationTimestamp|managedFields/\\d+/time)|.*controller-uid"
                    + "|/spec/(clusterIPs?|healthCheckNodePort|ports/\\d+/nodePort)|/status/(lastPhaseTransitionTime|conditions/0/lastTransitionTime)"
                    // Who asked for a certificate.
                    + "|/spec/(username|uid|groups|extra)");

    private Differences() {}

    record Difference(String pointer, JsonNode real, JsonNode ours) {
        @Override
        public String toString() {
            return "at %s the server has %.200s and we have %.200s".formatted(pointer, shown(real), shown(ours));
        }
    }

    /** The first difference, allocated values aside. For a new object the generation is one of those. */
    static Optional<Difference> first(JsonNode real, JsonNode ours, boolean isNew) {
        return first(real, ours, "", isNew);
    }

    private static Optional<Difference> first(JsonNode real, JsonNode ours, String pointer, boolean isNew) {
        if (JsonValues.equal(real, ours)
                || ALLOCATED.matcher(pointer).matches()
                || (isNew && pointer.equals("/metadata/generation"))) {
            return Optional.empty();
        }
        Stream<Optional<Difference>> parts;
        if (real.isObject() && ours.isObject()) {
            parts = Stream.concat(real.properties().stream(), ours.properties().stream())
                    .map(Map.Entry::getKey)
                    .map(name -> first(real.path(name), ours.path(name), pointer + "/" + name, isNew));
        } else if (real.isArray() && ours.isArray() && real.size() == ours.size()) {
            parts = IntStream.range(0, real.size())
                    .mapToObj(index -> first(real.path(index), ours.path(index), pointer + "/" + index, isNew));
        } else {
            return Optional.of(new Difference(pointer, real, ours));
        }
        return parts.flatMap(Optional::stream).findFirst();
    }

    private static String shown(JsonNode value) {
        return value.isMissingNode() ? "nothing" : CompactJson.READABLE.print(value);
    }
}
