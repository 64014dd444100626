package dev.fieldwise.handler;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Label selectors in the text form that a Scale shows. */
final class Selectors {
    private Selectors() {}

    /** Takes a LabelSelector, a plain map of labels, or text. */
    static String print(JsonNode selector) {
        if (!selector.isObject()) {
            return selector.asText("");
        }
        List<Map.Entry<String, String>> terms = new ArrayList<>();
        (selector.path("matchLabels").isObject() ? selector.path("matchLabels") : selector)
                .properties().stream()
                        .filter(label -> label.getValue().isTextual())
                        .forEach(label -> terms.add(Map.entry(
                                label.getKey(),
                                label.getKey() + "=" + label.getValue().asText())));
        for (JsonNode expression : selector.path("matchExpressions")) {
            String key = Members.text(expression, "key");
            String values =
                    Members.texts(expression.path("values")).stream().sorted().collect(joining(",", "(", ")"));
            terms.add(Map.entry(
                    key,
                    switch (Members.text(expression, "operator")) {
                        case "In" -> key + " in " + values;
                        case "NotIn" -> key + " notin " + values;
                        case "DoesNotExist" -> "!" + key;
                        default -> key;
                    }));
        }
        return terms.stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .collect(joining(","));
    }
}
