package dev.fieldwise.merge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A bundled table with one record a line, as a key, a tab and JSON. A record is parsed only when it is asked for, and until then
 * its patches stand behind it, parted by tabs.
 */
public final class JsonLines {
    private final Map<String, String> records = new LinkedHashMap<>();

    /** Reads the table, and closes the stream. */
    public JsonLines(@Nullable InputStream resource) {
        patch(resource);
    }

    /** Changes this table by one whose records are JSON merge patches, and closes the stream. */
    public JsonLines patch(@Nullable InputStream resource) {
        try (InputStream table = requireNonNull(resource, "a bundled table is missing")) {
            for (String line : new String(table.readAllBytes(), UTF_8).split("\n", 0)) {
                int tab = line.indexOf('\t');
                if (line.endsWith("\tnull")) {
                    records.remove(line.substring(0, tab));
                } else if (tab >= 0) {
                    String key = line.substring(0, tab);
                    String known = records.get(key);
                    records.put(key, known == null ? line.substring(tab + 1) : known + line.substring(tab));
                }
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(records.keySet());
    }

    /** The record, or a missing node. */
    public JsonNode get(String key) {
        JsonNode record = MissingNode.getInstance();
        if (records.containsKey(key)) {
            for (String part : records.get(key).split("\t", 0)) {
                record = record.isMissingNode()
                        ? JsonText.parse(part)
                        : JsonNodes.mergePatch(record, JsonText.parse(part));
            }
        }
        return record;
    }
}
