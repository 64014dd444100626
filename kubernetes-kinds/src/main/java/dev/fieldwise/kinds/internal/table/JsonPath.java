package dev.fieldwise.kinds.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kubernetes' dialect of JSONPath, as the printer columns of a CRD use it. */
final class JsonPath {
    /** Unions and descents multiply what a step finds. */
    private static final int MOST_FOUND = 100_000;

    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'";
    private static final Pattern STEP =
            Pattern.compile(" *+(?<descent>\\.\\.)?+\\.?+(?:(?<=\\.)(?<name>(?:[^.,\\[\\]$@{}\\s\\\\]++|\\\\.)++)"
                    + "|\\[\\?\\((?<filter>(?:" + QUOTED + "|[^\"')]++)*+)\\)]|\\[(?<indexes>[^\\]]*+)]|(?<=\\.))");
    private static final Pattern FILTER = Pattern.compile("([^!<>=]++)(?:([!<>=]++)(.++))?");
    private static final Pattern SLICE = Pattern.compile("(-?\\d{1,9})?(?::(-?\\d{1,9})?(?::([1-9]\\d{0,8})?)?)?");

    private final List<Step> steps = new ArrayList<>();

    private interface Step {
        Stream<JsonNode> from(JsonNode value);
    }

    /** A step cannot be taken, as for an index that is too high. That spoils the whole path. */
    private static final class Misfit extends RuntimeException {
        Misfit() {
            super(null, null, false, false);
        }
    }

    private JsonPath(String text) {
        Matcher step = STEP.matcher(text);
        // A cluster reads the path as a template between braces, of which only the first part counts.
        for (int offset = 0; offset < text.length() && text.charAt(offset) != '}'; offset = step.end()) {
            if (!step.region(offset, text.length()).lookingAt()) {
                throw new Misfit();
            }
            if (step.group("descent") != null) {
                steps.add(JsonPath::containersIn);
            }
            if (step.group("filter") != null) {
                steps.add(filter(step.group("filter")));
            } else if (step.group("indexes") != null) {
                List<Step> union = Stream.of(step.group("indexes").split(",", -1))
                        .map(JsonPath::index)
                        .toList();
                steps.add(value -> union.stream().flatMap(each -> each.from(value)));
            } else if (step.group("name") != null || step.group("descent") == null) {
                steps.add(member(Objects.toString(step.group("name"), "")));
            }
        }
    }

    /** It is empty for a text that is no path. */
    static Optional<JsonPath> parse(String text) {
        try {
            return Optional.of(new JsonPath(text.strip()));
        } catch (Misfit malformed) {
            return Optional.empty();
        }
    }

    Optional<JsonNode> firstIn(JsonNode object) {
        try {
            return allIn(object).stream().findFirst();
        } catch (Misfit misfit) {
            return Optional.empty();
        }
    }

    private List<JsonNode> allIn(JsonNode object) {
        List<JsonNode> found = List.of(object);
        for (Step step : steps) {
            found = found.stream().flatMap(step::from).limit(MOST_FOUND).toList();
        }
        return found;
    }

    private static Step member(String name) {
        String key = name.replace("\\", "");
        return name.equals("*") ? JsonNodes::values : value -> Stream.ofNullable(value.get(key));
    }

    private static Stream<JsonNode> containersIn(JsonNode value) {
        List<JsonNode> found = new ArrayList<>();
        Deque<JsonNode> waiting = new ArrayDeque<>(List.of(value));
        while (!waiting.isEmpty()) {
            JsonNode next = waiting.pop();
            if (!next.isEmpty()) {
                found.add(next);
                JsonNodes.values(next)
                        .collect(Collectors.toCollection(ArrayDeque::new))
                        .descendingIterator()
                        .forEachRemaining(waiting::push);
            }
        }
        return found.stream();
    }

    /** A quoted name is itself read as a path, so its dots need backslashes too. */
    private static Step index(String given) {
        String text = given.strip();
        if (text.matches("'[^'\\[]*'")) {
            JsonPath inner = new JsonPath("." + text.substring(1, text.length() - 1));
            return value -> inner.allIn(value).stream();
        }
        Matcher slice = SLICE.matcher(text.equals("*") ? ":" : text);
        if (!slice.matches()) {
            throw new Misfit();
        }
        MatchResult bounds = slice.toMatchResult();
        return value -> value.isNull() ? Stream.empty() : slice(listOf(value), bounds);
    }

    private static Stream<JsonNode> slice(JsonNode list, MatchResult bounds) {
        int start = position(bounds.group(1), 0, list);
        int end = bounds.group().contains(":") ? position(bounds.group(2), list.size(), list) : start + 1;
        int stride = position(bounds.group(3), 1, list);
        if (start != end && (start < 0 || start > end || end > list.size())) {
            throw new Misfit();
        }
        return IntStream.iterate(start, index -> index < end, index -> index + stride)
                .mapToObj(list::get);
    }

    private static int position(@Nullable String number, int ifAbsent, JsonNode list) {
        int position = number == null ? ifAbsent : Integer.parseInt(number);
        return position < 0 ? position + list.size() : position;
    }

    private static Step filter(String text) {
        Matcher parts = FILTER.matcher(text);
        if (!parts.matches()) {
            throw new Misfit();
        }
        Step left = operand(parts.group(1).strip());
        String operator = parts.group(2);
        if (operator == null) {
            return value -> JsonNodes.values(listOf(value))
                    .filter(item -> left.from(item).findAny().isPresent());
        }
        Step right = operand(parts.group(3).strip());
        return value -> JsonNodes.values(listOf(value))
                .filter(item -> left.from(item)
                        .anyMatch(one -> right.from(item).anyMatch(other -> holds(one, operator, other))));
    }

    private static Step operand(String text) {
        if (text.startsWith("@") || text.startsWith(".")) {
            JsonPath path = new JsonPath(text.substring(text.startsWith("@") ? 1 : 0));
            return item -> path.allIn(item).stream();
        }
        JsonNode literal = literal(text);
        return item -> Stream.of(literal);
    }

    /** A bare word is well-formed, but compares with nothing. */
    private static JsonNode literal(String text) {
        if (text.matches(QUOTED)) {
            return TextNode.valueOf(text.substring(1, text.length() - 1).replaceAll("\\\\(.)", "$1"));
        }
        if (text.matches("[-+]?\\d{1,18}")) {
            return JsonValues.integer(Long.parseLong(text));
        }
        if (text.matches("[-+]?\\d++\\.\\d*+")) {
            return DoubleNode.valueOf(Double.parseDouble(text));
        }
        if (!text.matches("\\w++")) {
            throw new Misfit();
        }
        return text.matches("true|false") ? BooleanNode.valueOf(text.equals("true")) : MissingNode.getInstance();
    }

    private static boolean holds(JsonNode left, String operator, JsonNode right) {
        boolean isOrdered = left.isTextual() || left.isNumber();
        if (left.getNodeType() != right.getNodeType()
                || left.isIntegralNumber() != right.isIntegralNumber()
                || !(isOrdered || (left.isBoolean() && operator.matches("[=!]=")))) {
            throw new Misfit();
        }
        int order = JsonValues.compare(left, right);
        return switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            case ">=" -> order >= 0;
            default -> throw new Misfit();
        };
    }

    private static JsonNode listOf(JsonNode value) {
        if (!value.isArray()) {
            throw new Misfit();
        }
        return value;
    }
}
