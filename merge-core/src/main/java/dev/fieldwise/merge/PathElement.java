package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a {@link FieldPath}. Elements sort as Kubernetes sorts them: by kind, in the order here, then by value. */
public sealed interface PathElement extends Comparable<PathElement> {
    /** A member of a map: {@code .name}. */
    record Member(String name) implements PathElement {
        // Those that a record gets are generated on first use, which a short command feels.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Member member && name.equals(member.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** An item of a keyed list, known by its key fields: {@code [port=80,protocol="TCP"]}. */
    record KeyedItem(ObjectNode key) implements PathElement {
        /** Copies the key, so that equal keys are spelt alike. */
        public KeyedItem {
            key = (ObjectNode) normalized(key);
        }

        @Override
        public ObjectNode key() {
            return key.deepCopy();
        }
    }

    /** An item of a set, known by its value: {@code [="a"]}. */
    record SetItem(JsonNode value) implements PathElement {
        /** Copies the value, so that equal values are spelt alike. */
        public SetItem {
            value = normalized(value);
        }

        @Override
        public JsonNode value() {
            return value.deepCopy();
        }
    }

    /** An item known only by its position: {@code [3]}. */
    record Index(int index) implements PathElement {}

    @Override
    default int compareTo(PathElement other) {
        int byKind = getClass() == other.getClass() ? 0 : Integer.compare(rank(this), rank(other));
        return byKind != 0 ? byKind : JsonValues.compare(sortValue(this), sortValue(other));
    }

    /** A private copy in which equal numbers are equal nodes. */
    private static JsonNode normalized(JsonNode value) {
        if (!(value instanceof ObjectNode key)) {
            return isPlain(value) ? value : JsonText.parse(CompactJson.FIELDS_V1.print(value));
        }
        ObjectNode sorted = JsonValues.mapFor(key.size());
        for (String name : JsonValues.sortedNames(key)) {
            if (!isPlainText(name) || !isPlain(key.get(name))) {
                return JsonText.parse(CompactJson.FIELDS_V1.print(value));
            }
            sorted.set(name, key.get(name));
        }
        return sorted;
    }

    private static boolean isPlain(JsonNode value) {
        return value.isInt() || (value.isTextual() && isPlainText(value.textValue()));
    }

    /** Printing mends half a surrogate pair. */
    private static boolean isPlainText(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index))) {
                return false;
            }
        }
        return true;
    }

    private static int rank(PathElement element) {
        return List.of(Member.class, KeyedItem.class, SetItem.class, Index.class)
                .indexOf(element.getClass());
    }

    private static JsonNode sortValue(PathElement element) {
        if (element instanceof Member member) {
            return TextNode.valueOf(member.name);
        }
        if (element instanceof KeyedItem item) {
            return item.key;
        }
        return element instanceof SetItem item ? item.value : IntNode.valueOf(((Index) element).index);
    }
}
