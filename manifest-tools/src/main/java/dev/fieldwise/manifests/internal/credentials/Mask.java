package dev.fieldwise.manifests.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.internal.lines.Diff;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hides the credentials of one document in values, paths and messages. It is not thread-safe. */
public final class Mask {
    /** What stands for a hidden value. */
    public static final String HIDDEN = "(hidden)";

    /** Hides nothing. */
    public static final Mask NONE = new Mask(null, credential -> HIDDEN, Set.of());

    private static final String HIDDEN_AND_NEW = "(hidden new value)";

    /** A shorter credential is looked for only between delimiters, or it would be found in the words of a message. */
    static final int SHORTEST_UNQUOTED = 6;

    private final @Nullable Location root;
    private final Redaction hiding;
    private @Nullable Set<String> credentials;

    private Mask(@Nullable Location root, UnaryOperator<String> label, Set<String> known) {
        this.root = root;
        this.hiding = new Redaction(label, known, 0);
    }

    /** The same, which also hides these wherever they stand. */
    public Mask knowing(Set<String> more) {
        return more.isEmpty() ? this : new Mask(root, hiding.label(), more);
    }

    /** The mask for a document in all these states, such as old and new. */
    public static Mask of(Schemas schemas, List<JsonNode> states) {
        return of(schemas, null, states);
    }

    /** The same for a document whose schema is given, and not named by its kind. */
    public static Mask of(Schemas schemas, @Nullable Schema schema, List<JsonNode> states) {
        return new Mask(Location.root(schemas, schema, states), credential -> HIDDEN, Set.of());
    }

    /** The same with a number for each credential, so that hidden items of one list can be told apart. */
    public Mask numbered() {
        Map<String, Integer> numbers = new HashMap<>();
        return new Mask(
                root,
                credential -> "(hidden " + numbers.computeIfAbsent(credential, first -> numbers.size() + 1) + ")",
                hiding.known());
    }

    public boolean hidesAnything() {
        return !credentials().isEmpty();
    }

    /** The value at a path. */
    public JsonNode over(FieldPath path, JsonNode value) {
        return withItemNamesScrubbed(redact(path, value, hiding.label()), Set.of());
    }

    /** The value that replaces another. A new credential inside it is marked, or it would look like the old one. */
    public JsonNode overChanged(FieldPath path, JsonNode before, JsonNode after) {
        List<String> current = new ArrayList<>();
        JsonNode masked = redact(path, after, collecting(current));
        if (current.isEmpty() || before.isMissingNode() || masked.asText().equals(HIDDEN)) {
            return masked;
        }
        List<String> previous = new ArrayList<>();
        redact(path, before, collecting(previous));
        Set<String> added = new HashSet<>();
        Diff.shortest(previous, current)
                .edits()
                .forEach(edit -> added.addAll(current.subList(edit.newFrom(), edit.newTo())));
        return redact(path, after, credential -> added.contains(credential) ? HIDDEN_AND_NEW : HIDDEN);
    }

    /** A whole object, with only those credentials left that the user gave in a config. */
    public JsonNode overObject(JsonNode object, JsonNode config) {
        Set<String> given = new HashSet<>();
        redact(FieldPath.ROOT, config, collecting(given));
        // A Secret stores its stringData in base64.
        List.copyOf(given).forEach(text -> given.add(Base64.getEncoder().encodeToString(text.getBytes(UTF_8))));
        return withItemNamesScrubbed(
                redact(FieldPath.ROOT, object, text -> given.contains(text) ? text : HIDDEN), given);
    }

    /** A path holds values in the items of sets, in the keys of lists, and in a key that is a mistyped value. */
    public FieldPath over(FieldPath path) {
        if (root == null) {
            return path;
        }
        List<PathElement> steps = new ArrayList<>();
        Location place = root;
        for (PathElement step : path.elements()) {
            Location below = place.child(step);
            if (step instanceof PathElement.Member member) {
                steps.add(new PathElement.Member(hiding.key(place, member.name())));
            } else if (step instanceof PathElement.KeyedItem item) {
                steps.add(new PathElement.KeyedItem((ObjectNode) hiding.value(below, item.key())));
            } else if (step instanceof PathElement.SetItem item) {
                steps.add(new PathElement.SetItem(hiding.value(below, item.value())));
            } else {
                steps.add(step);
            }
            place = below;
        }
        return new FieldPath(steps);
    }

    public Problem over(Problem problem) {
        return new Problem(over(problem.path()), over(problem.message()));
    }

    /** A message that is already worded, and may quote a credential or a path. */
    public String over(String message) {
        return scrub(message, credentials());
    }

    private JsonNode redact(FieldPath path, JsonNode value, UnaryOperator<String> label) {
        if (root == null || value instanceof MissingNode) {
            return value;
        }
        Location place = root;
        for (PathElement step : path.elements()) {
            place = place.child(step);
        }
        return new Redaction(label, hiding.known(), 0).value(place.holding(value), value);
    }

    /** Those of all states. */
    public Set<String> credentials() {
        if (credentials == null) {
            Set<String> found = new HashSet<>();
            (root == null ? List.<JsonNode>of() : root.states())
                    .forEach(state -> redact(FieldPath.ROOT, state, collecting(found)));
            found.remove("");
            credentials = Set.copyOf(found);
        }
        return credentials;
    }

    /** A message without these credentials. The longest go first, since one may be part of another. */
    public static String scrub(String message, Collection<String> credentials) {
        String text = message;
        for (String credential : credentials.stream()
                .sorted(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList()) {
            if (credential.length() <= message.length()) {
                String quoted = CompactJson.READABLE.print(TextNode.valueOf(credential));
                text = text.replace(quoted, '"' + HIDDEN + '"');
                text = credential.length() < SHORTEST_UNQUOTED
                        ? text.replace(':' + quoted.substring(1), ':' + HIDDEN + '"')
                        : text.replace(quoted.substring(1, quoted.length() - 1), HIDDEN)
                                .replace(credential, HIDDEN);
            }
        }
        return text;
    }

    /** An object's managedFields name each item by its value or its key. */
    private JsonNode withItemNamesScrubbed(JsonNode redacted, Set<String> given) {
        JsonNode entries = redacted.path("metadata").path("managedFields");
        if (!entries.isEmpty() && hidesAnything()) {
            List<String> others =
                    credentials().stream().filter(text -> !given.contains(text)).toList();
            entries.forEach(entry -> scrubItemNames(entry.path("fieldsV1"), others));
        }
        return redacted;
    }

    private static void scrubItemNames(JsonNode fields, List<String> credentials) {
        if (fields instanceof ObjectNode members) {
            for (String name : JsonValues.sortedNames(members)) {
                scrubItemNames(members.get(name), credentials);
                if (!name.startsWith("f:") && !scrub(name, credentials).equals(name)) {
                    members.set(scrub(name, credentials), members.remove(name));
                }
            }
        }
    }

    private static UnaryOperator<String> collecting(Collection<String> found) {
        return credential -> {
            found.add(credential);
            return HIDDEN;
        };
    }
}
