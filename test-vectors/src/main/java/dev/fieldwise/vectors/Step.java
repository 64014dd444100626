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
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    /** The member by which an answer says that it does not know how to do this, and why. */
    public static final String UNSUPPORTED = "unsupported";

    private static final Pattern OWNER = Pattern.compile("\"((?:\\\\.|[^\"\\\\])*+)\"");
    private static final Pattern POLICY_DENIAL =
            Pattern.compile("(?s)' denied request: (?!expression |failed |compilation )(.+)");

    /** Copies the list. */
    public Step {
        ignored = List.copyOf(ignored);
    }

    /** The first way in which an answer is wrong, if it is. Of an error only the code counts, and a policy's own message. */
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
                                : Optional.empty())
                        .or(() -> judgeWarnings(answer));
            case "conflicts" ->
                difference(conflicts(expected, Step::managerOf), conflicts(answer, Step::managerOf), "conflicts");
            default ->
                judgeCode(expected.at("/error/code"), answer.at("/error/code")).or(() -> judgePolicyMessage(answer));
        };
    }

    /** The same, with what is compared only on request. */
    public Optional<String> judge(JsonNode answer, Strictness strictness) {
        return judge(answer)
                .or(() -> strictness.causes() ? judgeCauses(answer) : Optional.empty())
                .or(() -> strictness.wording() && expected.has("conflicts") ? judgeWording(answer) : Optional.empty());
    }

    /** The answer must name at least one, and none but those recorded. It need not name all: the server often gives several for one mistake. */
    private Optional<String> judgeCauses(JsonNode answer) {
        List<String> wanted = causes(expected);
        List<String> given = causes(answer);
        return wanted.isEmpty() || (!given.isEmpty() && wanted.containsAll(given))
                ? Optional.empty()
                : Optional.of("expected causes among %.300s, got %.300s".formatted(wanted, given));
    }

    private Optional<String> judgeWording(JsonNode answer) {
        Function<JsonNode, String> message =
                conflict -> conflict.path("message").asText();
        return difference(conflicts(expected, message), conflicts(answer, message), "conflicts")
                .or(() -> difference(expected.path("message"), answer.path("message"), "message"));
    }

    /** As the server spells it between the quotes of its message, unless the conflict has the name by itself. */
    private static String managerOf(JsonNode conflict) {
        Matcher quoted = OWNER.matcher(conflict.path("message").asText());
        return conflict.has("manager") || !quoted.find()
                ? conflict.path("manager").asText()
                : quoted.group(1);
    }

    /** Their words are each implementation's own, so only their number counts, and only where the step has the list. */
    private Optional<String> judgeWarnings(JsonNode answer) {
        JsonNode wanted = expected.path("warnings");
        return wanted.isMissingNode()
                        || wanted.size() == answer.path("warnings").size()
                ? Optional.empty()
                : Optional.of("expected the warnings " + shown(wanted) + ", got " + shown(answer.path("warnings")));
    }

    /** A policy's own message must reach the client. The server's words for a policy that fails to run need not. */
    private Optional<String> judgePolicyMessage(JsonNode answer) {
        Matcher denial = POLICY_DENIAL.matcher(expected.at("/error/message").asText());
        JsonNode given = answer.at("/error/message");
        return !denial.find() || given.asText().contains(denial.group(1))
                ? Optional.empty()
                : Optional.of("expected the policy's message \"" + denial.group(1) + "\", got " + shown(given));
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

    private static JsonNode conflicts(JsonNode answer, Function<JsonNode, String> owner) {
        ArrayNode conflicts = JsonNodeFactory.instance.arrayNode();
        StreamSupport.stream(answer.path("conflicts").spliterator(), false)
                .map(conflict -> conflict.path("field").asText() + ": " + owner.apply(conflict))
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
