package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The label selector and the field selector of a request. It tests objects as they are stored. */
public final class Selector implements Predicate<JsonNode> {
    public static final Selector EVERYTHING = new Selector(List.of(), "");

    private static final Pattern LABEL_TERM = Pattern.compile(
            "_*+(?:!_*+(?<absent>W++)|(?<key>W++)(?:_*+(?<op>==|=|!=|<|>)_*+(?<value>W*+)|_++(?<setOp>in|notin)_*+\\((?<set>[^()]*+)\\))?)_*+(?:,(?!_*+\\z)|\\z)"
                    .replace("W", "[^ \\t\\r\\n,()=!<>]")
                    .replace("_", "[ \\t\\r\\n]"));
    private static final Pattern FIELD_TERM =
            Pattern.compile("(?:(?<name>[^=!,]*+)(?<op>==|=|!=)(?<value>(?:[^\\\\,=]++|\\\\[\\\\,=])*+))?+(?:,|\\z)");

    private final List<Predicate<JsonNode>> terms;
    private final String onlyName;

    private Selector(List<Predicate<JsonNode>> terms, String onlyName) {
        this.onlyName = onlyName;
        this.terms = terms;
    }

    /** Throws an {@link ApiException} for a text that is no selector. */
    public static Selector parse(Resource resource, String labels, String fields) {
        List<Predicate<JsonNode>> terms = new ArrayList<>(ofLabels(labels).terms);
        List<String> names = new ArrayList<>();
        forEachTerm("field", FIELD_TERM, fields, term -> {
            if (term.group("op") != null && !(term.group("name") + term.group("value")).isEmpty()) {
                terms.add(fieldTest(resource, term));
                if (term.group("name").equals("metadata.name")
                        && !term.group("op").equals("!=")) {
                    names.add(valueOf(term));
                }
            }
        });
        return new Selector(terms, names.isEmpty() ? "" : names.get(0));
    }

    /** One on labels alone. Throws an {@link ApiException} for a text that is no selector. */
    public static Selector ofLabels(String labels) {
        List<Predicate<JsonNode>> terms = new ArrayList<>();
        forEachTerm("label", LABEL_TERM, labels.isBlank() ? "" : labels, term -> terms.add(labelTest(term)));
        return new Selector(terms, "");
    }

    /** Whether it has no term, and so selects everything. */
    boolean isEmpty() {
        return terms.isEmpty();
    }

    /** The name that it requires, or the empty string. */
    public String onlyName() {
        return onlyName;
    }

    @Override
    public boolean test(JsonNode object) {
        return terms.stream().allMatch(term -> term.test(object));
    }

    private static void forEachTerm(String sort, Pattern syntax, String text, Consumer<Matcher> action) {
        Matcher term = syntax.matcher(text);
        for (int offset = 0; offset < text.length(); offset = term.end()) {
            if (!term.region(offset, text.length()).lookingAt()) {
                throw new ApiException(
                        400, "the " + sort + " selector cannot be read from character " + (offset + 1) + " on");
            }
            action.accept(term);
        }
    }

    private static Predicate<JsonNode> labelTest(Matcher term) {
        String key = Objects.requireNonNullElse(term.group("absent"), term.group("key"));
        String operator = Objects.toString(term.group("op"), Objects.toString(term.group("setOp"), ""));
        List<String> values = Stream.of(Objects.toString(term.group("value"), Objects.toString(term.group("set"), ""))
                        .split(",", -1))
                .map(String::strip)
                .toList();
        require(Names.QUALIFIED_NAME, "key", key);
        values.forEach(value -> require(Names.LABEL_VALUE, "value", value));
        Predicate<JsonNode> accepts = switch (operator) {
            case "" -> term.group("absent") != null ? JsonNode::isMissingNode : JsonNode::isTextual;
            case "!=", "notin" -> label -> !values.contains(label.asText()) || label.isMissingNode();
            case "<", ">" -> comparison(values.get(0), operator.equals("<") ? -1 : 1);
            default -> label -> label.isTextual() && values.contains(label.asText());
        };
        return object -> accepts.test(object.path("metadata").path("labels").path(key));
    }

    private static void require(Format format, String part, String text) {
        if (!format.allows(text)) {
            throw new ApiException(400, "a " + part + " in the label selector must be " + format.description());
        }
    }

    private static Predicate<JsonNode> comparison(String value, int wanted) {
        long bound = wholeNumber(value)
                .orElseThrow(() -> new ApiException(400, "a label selector can compare only with a whole number"));
        return label -> wholeNumber(label.asText())
                .filter(number -> Long.compare(number, bound) == wanted)
                .isPresent();
    }

    private static Optional<Long> wholeNumber(String text) {
        try {
            return Optional.of(Long.parseLong(text));
        } catch (NumberFormatException other) {
            return Optional.empty();
        }
    }

    private static String valueOf(Matcher term) {
        return term.group("value").replaceAll("\\\\(.)", "$1");
    }

    private static Predicate<JsonNode> fieldTest(Resource resource, Matcher term) {
        Function<JsonNode, String> field = SelectableField.named(term.group("name"), resource);
        String value = valueOf(term);
        boolean wanted = !term.group("op").equals("!=");
        return object -> field.apply(object).equals(value) == wanted;
    }
}
