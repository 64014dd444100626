package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/** Finds what is wrong with a document. */
@FunctionalInterface
public interface DocumentCheck {
    /**
     * Its faults, each in words that can follow "the edits add up to".
     *
     * @param sides the versions that it was merged from, which are read only if asked for. A fault that one of them has may be left out
     */
    List<String> faultsOf(JsonNode document, Stream<JsonNode> sides);
}
