package dev.fieldwise.tools;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** One dry run, with one field of an otherwise valid object changed. */
record Trial(
        ServedKind resource,
        RecordPlace site,
        String field,
        Change change,
        ObjectNode object,
        ApiServer.Answer answer) {
    enum Change {
        ZERO,
        VALUE,
        REMOVED
    }

    boolean isAccepted() {
        return answer.isSuccess();
    }

    JsonPointer place() {
        return site.pointer().appendProperty(field);
    }
}
