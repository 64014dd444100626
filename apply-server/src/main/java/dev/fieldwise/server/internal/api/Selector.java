package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The label selector and the field selector of a request. */
public final class Selector implements Predicate<JsonNode> {
    private static final String WORD = "[^\\s,()=!<>]";
    private static final Pattern LABEL_TERM = Pattern.compile(
            "\\s*+(?:!\\s*+(?<absent>W++)|(?<key>W++)(?:\\s*+(?<op>==|=|!=|<|>)\\s*+(?<value>W*+)|\\s++(?<setOp>in|notin)\\s*+\\((?<set>[^()]*+)\\))?)\\s*+(?:,(?!\\s*+\\z)|\\z)"
                    .replace("W", WORD));
    private static final Pattern FIELD_TERM = Pattern.compile("(?s)([^=!]*+)(==|=|!=)(.*)");
    private static final Pattern NAME_TERM = Pattern.compile("(?:^|(?<!\\\\),)metadata\\.name==?+([^,\\\\]++)(?:,|\\z)");

    private final List<Predicate<JsonNode>> terms = new ArrayList<>();

    private final String onlyName;

    /** Throws an {@link ApiException} for a text that is no selector. */
    public Selector(List<String> selectable, String labels, String fields) {
        Matcher named = NAME_TERM.matcher(fields);
        onlyName = named.find() ? named.group(1) : "";
        Matcher term = LABEL_TERM.matcher(labels);
        for (int offset = 0; offset < labels.length() && !labels.isBlank(); offset = term.end()) {
            if (!term.region(offset, labels.length()).lookingAt()) {
                throw new ApiException(400, "the label selector cannot be read from character " + (offset + 1) + " on");
            }
            String key = Objects.requireNonNullElse(term.group("absent"), term.group("key"));
            Predicate<JsonNode> accepts = labelTest(term);
            terms.add(object ->
                    accepts.test(object.path("metadata").path("labels").path(key)));
        }
        Stream.of(fields.split("(?<!\\\\),"))
                .filter(text -> !text.isEmpty())
                .forEach(text -> terms.add(fieldTest(selectable, text)));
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

    private static Predicate<JsonNode> labelTest(Matcher term) {
        String operator = Objects.toString(term.group("op"), Objects.toString(term.group("setOp"), ""));
        List<String> values = Stream.of(Objects.toString(term.group("value"), Objects.toString(term.group("set"), ""))
                        .split(",", -1))
                .map(String::strip)
                .toList();
        if (!values.stream()
                .allMatch(value -> value.matches(operator.matches("[<>]") ? "\\d{1,18}" : "[-\\w.]{0,63}"))) {
            throw new ApiException(400, "the label selector has a value that no label can have");
        }
        return switch (operator) {
            case "" -> term.group("absent") != null ? JsonNode::isMissingNode : JsonNode::isTextual;
            case "!=", "notin" -> label -> !values.contains(label.asText()) || label.isMissingNode();
            case "<", ">" ->
                label -> label.asText().matches("\\d{1,18}")
                        && Long.compare(label.asLong(), Long.parseLong(values.get(0)))
                                == (operator.equals("<") ? -1 : 1);
            default -> label -> label.isTextual() && values.contains(label.asText());
        };
    }

    private static Predicate<JsonNode> fieldTest(List<String> selectable, String text) {
        Matcher term = FIELD_TERM.matcher(text);
        if (!term.matches()
                || !(term.group(1).matches("metadata\\.name(space)?") || selectable.contains(term.group(1)))) {
            throw new ApiException(400, "the field selector is malformed, or names a field that cannot be selected on");
        }
        JsonPointer field = JsonPointer.compile("/" + term.group(1).replace('.', '/'));
        String value = term.group(3).replaceAll("\\\\([\\\\,=])", "$1");
        boolean wanted = !term.group(2).equals("!=");
        return object -> object.at(field).asText().equals(value) == wanted;
    }
}
