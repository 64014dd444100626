package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * What a three-way apply asks for.
 *
 * @param config the config less the yielded fields. A server-side apply of it gives the same object
 * @param yielded the fields that the config says nothing new about and others have changed, which stay as they are
 */
public record Intent(ObjectNode config, List<FieldPath> yielded) {
    /** Copies the list. */
    public Intent {
        yielded = List.copyOf(yielded);
    }

    /** Shows no content, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return "Intent[yielded=" + yielded + "]";
    }
}
