package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.GoStrings;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A field set as JSON: its trie, in which {@code {}} ends a path and {@code "."} marks one that also goes on. */
final class FieldsV1 {
    private static final String SELF = ".";

    private FieldsV1() {}

    /** Reuses the nodes of the guess {@code likely} wherever it is right, so that later walks can skip them by identity. */
    static FieldSet read(JsonNode fieldsV1, FieldSet likely) {
        return readLike(fieldsV1, likely, 0).withSelf(false);
    }

    /** Keeps the long numbers in its names, which Kubernetes rounds. */
    static FieldSet readExactly(JsonNode fieldsV1) {
        return readNode(fieldsV1, true, 0).withSelf(false);
    }

    static ObjectNode write(FieldSet set) {
        ObjectNode node = JsonValues.mapFor(set.children().size() + (set.holdsSelf() ? 1 : 0));
        if (!set.children().isEmpty()) {
            if (set.holdsSelf()) {
                node.putObject(SELF);
            }
            for (int position = 0; position < set.children().size(); position++) {
                node.set(
                        Tokens.unmarked(set.children().token(position)),
                        write(set.children().set(position)));
            }
        }
        return node;
    }

    @SuppressWarnings("ReferenceEquality")
    private static FieldSet readLike(JsonNode node, FieldSet likely, int depth) {
        Children children = likely.children();
        if (children.isEmpty()
                || !(node instanceof ObjectNode map)
                || map.size() != children.size() + (likely.holdsSelf() ? 1 : 0)
                || (likely.holdsSelf() && !map.has(SELF))) {
            return readNode(node, false, depth);
        }
        FieldSet.Builder others = new FieldSet.Builder();
        for (int position = 0; position < children.size(); position++) {
            String token = children.token(position);
            JsonNode member = map.get(token);
            if (member == null || !Tokens.afterStorage(token).equals(token)) {
                return readNode(node, false, depth);
            }
            FieldSet below = readLike(member, children.set(position), depth + 1);
            if (below != children.set(position)) {
                others.append(token, below);
            }
        }
        return likely.replacing(others);
    }

    private static FieldSet readNode(JsonNode node, boolean isExact, int depth) {
        if (depth > Limits.OBJECT_DEPTH) {
            throw new IllegalArgumentException(Limits.tooDeep(Limits.OBJECT_DEPTH));
        }
        if (!node.isObject() && !node.isNull()) {
            throw new IllegalArgumentException("FieldsV1 holds only maps, not " + JsonValues.describe(node));
        }
        if (node.isEmpty()) {
            return FieldSet.ONLY_SELF;
        }
        FieldSet.Builder children = new FieldSet.Builder(node.size());
        boolean holdsSelf = false;
        JsonNode previous = null;
        FieldSet below = FieldSet.EMPTY;
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            if (member.getKey().equals(SELF)) {
                holdsSelf = true;
                continue;
            }
            String token = token(member.getKey(), isExact);
            if (token != null) {
                // The items of a list mostly have the same fields, and can then share one set.
                below = token.charAt(0) == 'k' && JsonValues.equal(previous, member.getValue())
                        ? below
                        : readNode(member.getValue(), isExact, depth + 1);
                previous = member.getValue();
                children.add(token, below); // two spellings can name one element
            }
        }
        return children.build(holdsSelf || children.isEmpty());
    }

    private static @Nullable String token(String name, boolean isExact) {
        try {
            return isExact ? Tokens.readExactly(name) : Tokens.read(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "malformed FieldsV1 name " + GoStrings.quote(PathPrinter.abridged(name)) + ": " + e.getMessage(),
                    e);
        }
    }
}
