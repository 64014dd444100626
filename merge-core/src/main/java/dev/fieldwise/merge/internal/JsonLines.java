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

/** A bundled table with one record a line, as a key, a tab and JSON. A record is parsed only when it is asked for. */
public final class JsonLines {
    private final Map<String, String> records = new LinkedHashMap<>();

    /** Reads the table, and closes the stream. */
    public JsonLines(@Nullable InputStream resource) {
        try (InputStream table = requireNonNull(resource, "a bundled table is missing")) {
            for (String line : new String(table.readAllBytes(), UTF_8).split("\n", 0)) {
                int tab = line.indexOf('\t');
                records.put(line.substring(0, tab), line.substring(tab + 1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(records.keySet());
    }

    /** The record, or a missing node. */
    public JsonNode get(String key) {
        String record = records.get(key);
        return record == null ? MissingNode.getInstance() : JsonText.parse(record);
    }
}
