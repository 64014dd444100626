package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.yaml.internal.Scalars;
import org.jspecify.annotations.Nullable;

/**
 * Gives the same node for a short scalar that was read a moment ago. Manifests repeat their keys and most of their values, so this
 * spares much of their memory. Threads may share it, since an entry never changes.
 */
final class RecentScalars {
    private static final int SLOTS = 1024;
    private static final int LONGEST = 64;

    private final @Nullable Entry[] entries = new Entry[SLOTS];

    private record Entry(String text, boolean isPlain, JsonNode value) {}

    /** The value of a scalar without quotes or a tag. */
    JsonNode plain(String text) {
        return valueOf(text, true);
    }

    JsonNode string(String text) {
        return valueOf(text, false);
    }

    private JsonNode valueOf(String text, boolean isPlain) {
        if (text.length() > LONGEST) {
            return resolve(text, isPlain);
        }
        int slot = text.hashCode() & (SLOTS - 1);
        Entry entry = entries[slot];
        if (entry == null || entry.isPlain != isPlain || !entry.text.equals(text)) {
            entry = new Entry(text, isPlain, resolve(text, isPlain));
            entries[slot] = entry;
        }
        return entry.value;
    }

    private static JsonNode resolve(String text, boolean isPlain) {
        return isPlain ? Scalars.resolve(text) : TextNode.valueOf(text);
    }
}
