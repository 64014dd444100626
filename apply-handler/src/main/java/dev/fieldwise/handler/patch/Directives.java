package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;

/** The reserved names in a strategic merge patch. */
final class Directives {
    static final String PATCH = "$patch";
    static final String RETAIN_KEYS = "$retainKeys";
    static final String SET_ORDER = "$setElementOrder";
    static final String DELETE_VALUES = "$deleteFromPrimitiveList";

    static final String REPLACE = "replace";
    static final String DELETE = "delete";

    private Directives() {}

    static String naming(String directive, String field) {
        return directive + "/" + field;
    }

    /** The field that a member such as {@code $setElementOrder/ports} is about. */
    static String fieldOf(String member, String directive) {
        if (!member.startsWith(directive + "/")) {
            throw new PatchException(400, directive + " must be followed by '/' and the name of a list");
        }
        return member.substring(directive.length() + 1);
    }

    static boolean deletes(JsonNode item) {
        return item.path(PATCH).asText().equals(DELETE);
    }
}
