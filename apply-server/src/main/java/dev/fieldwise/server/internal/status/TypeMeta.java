package dev.fieldwise.server.internal.status;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** How every answer begins. */
public final class TypeMeta {
    private TypeMeta() {}

    public static ObjectNode object(String apiVersion, String kind) {
        return JsonNodeFactory.instance.objectNode().put("kind", kind).put("apiVersion", apiVersion);
    }

    /** A {@code Status} whose outcome is {@code Success} or {@code Failure}. */
    public static ObjectNode status(String outcome) {
        ObjectNode status = object("v1", "Status");
        status.putObject("metadata");
        return status.put("status", outcome);
    }
}
