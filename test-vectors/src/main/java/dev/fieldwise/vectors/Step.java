package dev.fieldwise.vectors;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * One request of the line protocol, and the right answer.
 *
 * @param expected a missing node in a step that is yet to be recorded
 * @param ignored JSON Pointers to values that a cluster allocates, which nobody can predict
 */
public record Step(ObjectNode request, JsonNode expected, List<String> ignored) {
    /** Copies the list. */
    public Step {
        ignored = List.copyOf(ignored);
    }

    /** The first way in which an answer is wrong, if it is. Of an error only the code counts. */
    public Optional<String> judge(JsonNode answer) {
        if (expected.isMissingNode()) {
            return Optional.of("there is no expect; record one");
        }
        String sort = expected.has("object") ? "object" : expected.has("conflicts") ? "conflicts" : "error";
        if (!answer.has(sort)) {
            return Optional.of("expected " + sort + ", got " + shown(answer));
        }
        return switch (sort) {
            case "object" ->
                difference(expected.path(sort), answer.path(sort), "")
                        .or(() -> expected.has("changed")
                                ? difference(expected.path("changed"), answer.path("changed"), "changed")
                                : Optional.empty());
            case "conflicts" ->
                difference(conflicts(expected), conflicts(answer), "conflicts")
                        .or(() -> difference(expected.path("message"), answer.path("message"), "message"));
            default -> judgeCode(expected.at("/error/code"), answer.at("/error/code"));
        };
    }

    /**
     * The same, but where causes were recorded the answer must name at least one, and none but those. It need not name all:
     * the server often gives several for one mistake.
     */
    public Optional<String> judgeWithCauses(JsonNode answer) {
        List<String> wanted = causes(expected);
        List<String> given = causes(answer);
        boolean agree = wanted.isEmpty() || (!given.isEmpty() && wanted.containsAll(given));
        return judge(answer)
                .or(() -> agree
                        ? Optional.empty()
                        : Optional.of("expected causes among %.300s, got %.300s".formatted(wanted, given)));
    }

    private static List<String> causes(JsonNode answer) {
        return StreamSupport.stream(answer.at("/error/causes").spliterator(), false)
                .map(cause -> cause.path("field").asText("") + ": "
                        + cause.path("reason").asText(""))
                .toList();
    }

    /** Where the server answers bad input with 500, 400 is right too. kubectl's own failures have no code. */
    private Optional<String> judgeCode(JsonNode wanted, JsonNode given) {
        boolean excused =
                request.path("op").asText().equals("client-apply") || (wanted.asInt() == 500 && given.asInt() == 400);
        return excused ? Optional.empty() : difference(wanted, given, "error code");
    }

    private static JsonNode conflicts(JsonNode answer) {
        ArrayNode conflicts = JsonNodeFactory.instance.arrayNode();
        StreamSupport.stream(answer.path("conflicts").spliterator(), false)
                .map(conflict -> conflict.path("field").asText() + ": "
                        + conflict.path("message").asText())
                .sorted()
                .forEach(conflicts::add);
        return conflicts;
    }

    private Optional<String> difference(JsonNode wanted, JsonNode given, String pointer) {
        if (ignored.contains(pointer)) {
            return Optional.empty();
        }
        if (wanted.isObject() && given.isObject()) {
            return Stream.concat(wanted.properties().stream(), given.properties().stream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    // A wrong value says more than the wrong ownership that follows from it.
                    .sorted(Comparator.comparing("metadata"::equals))
                    .map(name -> difference(
                            wanted.path(name),
                            given.path(name),
                            pointer + JsonPointer.empty().appendProperty(name)))
                    .flatMap(Optional::stream)
                    .findFirst();
        }
        if (wanted.isArray() && given.isArray() && wanted.size() == given.size()) {
            return IntStream.range(0, wanted.size())
                    .mapToObj(index -> difference(wanted.path(index), given.path(index), pointer + "/" + index))
                    .flatMap(Optional::stream)
                    .findFirst();
        }
        boolean numbers = wanted.isNumber() && given.isNumber();
        boolean equal = numbers ? wanted.decimalValue().compareTo(given.decimalValue()) == 0 : wanted.equals(given);
        return equal
                ? Optional.empty()
                : Optional.of("at " + pointer + ": expected " + shown(wanted) + ", got " + shown(given));
    }

    private static String shown(JsonNode value) {
        String text = value.isMissingNode() ? "nothing" : value.toString();
        return text.substring(0, Math.min(text.length(), 300));
    }
}
