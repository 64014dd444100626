package dev.fieldwise.manifests.internal.credentials;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonSize;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Copies values with a label in place of each credential.
 *
 * @param label gives what stands for a credential, which may be the credential itself
 * @param depth how many strings this is inside
 */
record Redaction(UnaryOperator<String> label, Set<String> known, int depth) {
    // Aliases can multiply the work in each string within a string. Past these limits, the string is hidden whole.
    private static final int DEEPEST_STRING = 3;
    private static final int MOST_EXPANSION = 10;

    private static final Pattern LITERAL = Pattern.compile("(?s)([\\w.-]+=)([^=].*)");

    /** A key and its value, with the wrong separator between them. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?s)([\\w./-]+)([:=\\s])(.+)");

    private static final Pattern SECRET_KEY = Pattern.compile("[\\w./$-]*");

    JsonNode value(Location place, JsonNode value) {
        if (value.isObject()) {
            // In the order of the names, so that two states have their credentials in one order.
            ObjectNode members = JsonNodeFactory.instance.objectNode();
            JsonValues.sortedNames(value)
                    .forEach(name -> members.set(name, value(place.member(name), value.get(name))));
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            value.fieldNames().forEachRemaining(name -> copy.set(key(place, name), members.get(name)));
            return copy;
        }
        if (value.isArray()) {
            ArrayNode copy = JsonNodeFactory.instance.arrayNode();
            for (int index = 0; index < value.size(); index++) {
                JsonNode item = value.get(index);
                copy.add(value(place.item(item, value.path(index - 1)).holding(item), item));
            }
            return copy;
        }
        if (value.isNull() || value.isMissingNode()) {
            return value;
        }
        String text = value.asText();
        String shown = scalar(place, text);
        for (String credential : value.isBoolean() ? Set.<String>of() : known) {
            if (credential.length() < Mask.SHORTEST_UNQUOTED ? shown.equals(credential) : shown.contains(credential)) {
                shown = shown.replace(credential, label.apply(credential));
            }
        }
        return shown.equals(text) ? value : TextNode.valueOf(shown);
    }

    /** A key of the map at this place. A slip makes one of a value, as in {@code {password:x}} and {@code {password: x,y}}. */
    String key(Location map, String name) {
        if (map.content() == Location.Content.PUBLIC) {
            return name;
        }
        boolean isEmpty = map.any(state -> state.path(name).isNull());
        if (!isEmpty && !map.isInSecret()) {
            return name;
        }
        if (isEmpty && (map.isInSecret() || map.refuses(name)) && followsCredential(map, name)) {
            return label.apply(name);
        }
        Matcher parts = RUN_TOGETHER.matcher(name);
        // In a Secret the first part may be the rest of a value too, unless it is plainly a name.
        if (parts.matches() && (!map.isInSecret() || CredentialNames.isCredential(parts.group(1)))) {
            return parts.group(1)
                    + parts.group(2)
                    + (map.isInSecret() || map.refuses(name)
                            ? label.apply(parts.group(3))
                            : scalar(map.member(parts.group(1)), parts.group(3)));
        }
        return map.isInSecret() && !SECRET_KEY.matcher(name).matches() ? label.apply(name) : name;
    }

    private static boolean followsCredential(Location map, String name) {
        for (JsonNode state : map.states()) {
            String previous = null;
            for (Map.Entry<String, JsonNode> member : state.properties()) {
                if (member.getKey().equals(name) && previous != null) {
                    return state.get(previous).isValueNode()
                            && map.member(previous).content() != Location.Content.ORDINARY;
                }
                previous = member.getValue().isNull() ? previous : member.getKey();
            }
        }
        return false;
    }

    private String scalar(Location place, String text) {
        return switch (place.content()) {
            case PUBLIC -> text;
            case ORDINARY -> text(place, text);
            case NAMED -> CredentialText.isHarmless(text) ? text : label.apply(text);
            case LITERALS -> {
                Matcher literal = LITERAL.matcher(text);
                yield literal.matches() ? literal.group(1) + label.apply(literal.group(2)) : label.apply(text);
            }
            default -> label.apply(text);
        };
    }

    /** YAML or JSON in a string keeps its layout, if hiding in the text comes to the same as hiding in its values. */
    private String text(Location place, String text) {
        List<JsonNode> documents = documentsIn(text);
        if (documents.isEmpty()) {
            return SecretSigns.patchesData(text) ? label.apply(text) : CredentialText.redact(text, label);
        }
        long size = documents.stream()
                .map(JsonSize::of)
                .mapToLong(extent -> extent.values() + extent.characters())
                .sum();
        if (depth == DEEPEST_STRING || size > (long) MOST_EXPANSION * text.length()) {
            return label.apply(text);
        }
        Redaction inner = new Redaction(label, known, depth + 1);
        List<JsonNode> redacted = documents.stream()
                .map(document -> inner.value(place.embedding(document), document))
                .toList();
        // YAML can hold a credential in a comment, too.
        boolean isClean = redacted.equals(documents);
        String inPlace =
                isClean && text.startsWith("{") && !text.contains("#") ? text : CredentialText.redact(text, label);
        if (isClean || redacted.equals(documentsIn(inPlace))) {
            return inPlace;
        }
        return redacted.size() == 1 && !text.strip().contains("\n")
                ? CompactJson.READABLE.print(redacted.get(0))
                : ManifestWriter.yaml(redacted);
    }

    /** The documents of a text that holds maps or lists, and else none. */
    private static List<JsonNode> documentsIn(String text) {
        if (text.indexOf(':') < 0 || !(text.contains("\n") || text.contains("{"))) {
            return List.of();
        }
        try {
            List<JsonNode> documents = new ManifestReader(warning -> {}).values("", text);
            return documents.stream().anyMatch(JsonNode::isContainerNode) ? documents : List.of();
        } catch (ManifestException notYaml) {
            return List.of();
        }
    }
}
