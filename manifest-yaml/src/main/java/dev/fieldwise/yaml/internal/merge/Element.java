package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;

/** A part of a sequence that is merged: a document, a member, an item or a line. */
interface Element {
    /** What it says. For a document that takes parsing. */
    JsonNode value();

    /** Equal wherever the element is unchanged, and cheap to get. */
    default Object content() {
        return value();
    }

    /** An item or a line, with no layout around it. */
    record Bare(@Override JsonNode value) implements Element {}
}
