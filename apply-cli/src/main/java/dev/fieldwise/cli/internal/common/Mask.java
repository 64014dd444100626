package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;

/** Hides the values of Secrets in the parts of one object. */
public interface Mask {
    /** Hides nothing. */
    Mask NONE = (path, value) -> value;

    /** The value at a path, as a report may show it. Keys stay. */
    JsonNode over(FieldPath path, JsonNode value);
}
