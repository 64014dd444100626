package dev.fieldwise.model.internal.selectors;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects objects by their labels and fields. A text that is no selector is an {@link IllegalArgumentException}. */
public final class Selector implements Predicate<JsonNode> {
    public static final Selector EVERYTHING = new Selector(List.of(), List.of());

    private final List<Requirement> labels;
    private final List<FieldRequirement> fields;

    private record FieldRequirement(Requirement requirement, Function<JsonNode, String> reader) {}

    /** Apart, so that validating a workload's selector compiles no pattern. */
    private static final class Syntax {
        static final Pattern LABEL_TERM = Pattern.compile(
                "_*+(?:!_*+(?<absent>W++)|(?<key>W++)(?:_*+(?<op>==|=|!=|<|>)_*+(?<value>W*+)|_++(?<setOp>in|notin)_*+\\((?<set>[^()]*+)\\))?)_*+(?:,(?!_*+\\z)|\\z)"
                        .replace("W", "[^ \\t\\r\\n,()=!<>]")
                        .replace("_", "[ \\t\\r\\n]"));
        static final Pattern FIELD_TERM = Pattern.compile(
                "(?:(?<name>[^=!,]*+)(?<op>==|=|!=)(?<value>(?:[^\\\\,=]++|\\\\[\\\\,=])*+))?+(?:,|\\z)");
    }

    private Selector(List<Requirement> labels, List<FieldRequirement> fields) {
        this.labels = labels;
        this.fields = fields;
    }

    /** From the text that {@code kubectl -l} takes. */
    public static Selector parse(String labels) {
        List<Requirement> terms = new ArrayList<>();
        forEachTerm(
                "label", Syntax.LABEL_TERM, labels.isBlank() ? "" : labels, term -> terms.add(labelRequirement(term)));
        return new Selector(terms, List.of());
    }

    /** From a LabelSelector. */
    public static Selector of(JsonNode labelSelector) {
        List<Requirement> terms = equalities(labelSelector.path("matchLabels"));
        for (JsonNode expression : labelSelector.path("matchExpressions")) {
            String operator = switch (Members.text(expression, "operator")) {
                case "In" -> "in";
                case "NotIn" -> "notin";
                case "DoesNotExist" -> "!";
                default -> "";
            };
            terms.add(new Requirement(
                    Members.text(expression, "key"),
                    operator,
                    Members.texts(expression.path("values")).stream().sorted().toList()));
        }
        return new Selector(terms, List.of());
    }

    /** From a plain map of labels, as a Service has. */
    public static Selector ofLabels(JsonNode map) {
        return new Selector(equalities(map), List.of());
    }

    /** This selector with a field selector. The function gives the reader of each field that it names. */
    public Selector withFields(String text, Function<String, Function<JsonNode, String>> readers) {
        List<FieldRequirement> terms = new ArrayList<>();
        forEachTerm("field", Syntax.FIELD_TERM, text, term -> {
            if (term.group("op") != null && !(term.group("name") + term.group("value")).isEmpty()) {
                List<String> value = List.of(term.group("value").replaceAll("\\\\(.)", "$1"));
                terms.add(new FieldRequirement(
                        new Requirement(term.group("name"), term.group("op"), value),
                        readers.apply(term.group("name"))));
            }
        });
        return new Selector(labels, terms);
    }

    /** Whether it has no term, and so selects everything. */
    public boolean isEmpty() {
        return labels.isEmpty() && fields.isEmpty();
    }

    /** Its terms on one label. */
    public Selector onLabel(String key) {
        return new Selector(
                labels.stream().filter(term -> term.key().equals(key)).toList(), List.of());
    }

    /** Whether it has no term on another label. */
    public boolean isOnlyOnLabel(String key) {
        return labels.stream().allMatch(term -> term.key().equals(key));
    }

    /** The name that it requires, or the empty string. */
    public String onlyName() {
        return fields.stream()
                .map(FieldRequirement::requirement)
                .filter(term ->
                        term.key().equals("metadata.name") && !term.operator().equals("!="))
                .map(term -> term.values().get(0))
                .findFirst()
                .orElse("");
    }

    /** Whether it selects an object. */
    @Override
    public boolean test(JsonNode object) {
        return matches(object.path("metadata").path("labels"))
                && fields.stream().allMatch(field -> field.requirement.holdsFor(field.reader.apply(object)));
    }

    /** Whether a map of labels meets its terms on labels. */
    public boolean matches(JsonNode map) {
        for (Requirement term : labels) {
            if (!term.holdsFor(map.path(term.key()).textValue())) {
                return false;
            }
        }
        return true;
    }

    /** Its terms on labels, by key, as {@code kubectl -l} takes them. */
    @Override
    public String toString() {
        return labels.stream()
                .sorted(Comparator.comparing(Requirement::key))
                .map(Requirement::toString)
                .collect(Collectors.joining(","));
    }

    private static List<Requirement> equalities(JsonNode map) {
        List<Requirement> terms = new ArrayList<>();
        map.properties()
                .forEach(label -> terms.add(new Requirement(
                        label.getKey(), "=", List.of(label.getValue().asText()))));
        return terms;
    }

    private static void forEachTerm(String sort, Pattern syntax, String text, Consumer<Matcher> action) {
        Matcher term = syntax.matcher(text);
        for (int offset = 0; offset < text.length(); offset = term.end()) {
            if (!term.region(offset, text.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        "the " + sort + " selector cannot be read from character " + (offset + 1) + " on");
            }
            action.accept(term);
        }
    }

    private static Requirement labelRequirement(Matcher term) {
        String key = Objects.requireNonNullElse(term.group("absent"), term.group("key"));
        String operator = term.group("absent") != null
                ? "!"
                : Objects.toString(term.group("op"), Objects.toString(term.group("setOp"), ""));
        List<String> values = Stream.of(Objects.toString(term.group("value"), Objects.toString(term.group("set"), ""))
                        .split(",", -1))
                .map(String::strip)
                .toList();
        require(Names.QUALIFIED_NAME, "key", key);
        values.forEach(value -> require(Names.LABEL_VALUE, "value", value));
        if (List.of("<", ">").contains(operator)
                && Requirement.wholeNumber(values.get(0)).isEmpty()) {
            throw new IllegalArgumentException("a label selector can compare only with a whole number");
        }
        return new Requirement(key, operator, values);
    }

    private static void require(Format format, String part, String text) {
        if (!format.allows(text)) {
            throw new IllegalArgumentException("a " + part + " in the label selector must be " + format.description());
        }
    }

    /** One term of a selector. The operator is spelt as in its text, where the empty one asks only that the key is there. */
    private record Requirement(String key, String operator, List<String> values) {

        /** The value is null if the key is not there. */
        boolean holdsFor(@Nullable String value) {
            boolean isListed = value != null && values.contains(value);
            return switch (operator) {
                case "" -> value != null;
                case "!" -> value == null;
                case "!=", "notin" -> !isListed;
                case "<", ">" ->
                    wholeNumber(value)
                            .filter(number -> Long.compare(number, Long.parseLong(values.get(0)))
                                    == (operator.equals("<") ? -1 : 1))
                            .isPresent();
                default -> isListed;
            };
        }

        static Optional<Long> wholeNumber(@Nullable String text) {
            try {
                return Optional.of(Long.parseLong(text));
            } catch (NumberFormatException other) {
                return Optional.empty();
            }
        }

        @Override
        public String toString() {
            return switch (operator) {
                case "", "!" -> operator + key;
                case "in", "notin" -> key + " " + operator + " (" + String.join(",", values) + ")";
                default -> key + operator + values.get(0);
            };
        }
    }
}
