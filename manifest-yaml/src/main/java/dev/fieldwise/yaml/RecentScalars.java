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
    private final boolean isYaml12;

    private record Entry(String text, boolean isPlain, JsonNode value) {}

    /** One that reads scalars as kubectl does. */
    RecentScalars() {
        this(false);
    }

    private RecentScalars(boolean isYaml12) {
        this.isYaml12 = isYaml12;
    }

    /** One that reads values by the core schema of YAML 1.2, and keys as they are written. */
    static RecentScalars ofOpenApi() {
        return new RecentScalars(true);
    }

    /** The value of a key without quotes or a tag. */
    JsonNode plainKey(String text) {
        return valueOf(text, !isYaml12 || text.isEmpty());
    }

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

    private JsonNode resolve(String text, boolean isPlain) {
        return !isPlain ? TextNode.valueOf(text) : isYaml12 ? Scalars.resolveAsYaml12(text) : Scalars.resolve(text);
    }
}
