package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** Converts an object between the versions of its kind. */
@FunctionalInterface
public interface VersionConverter {
    /** For versions of one shape: only {@code apiVersion} changes, as for a CRD without a conversion webhook. */
    VersionConverter RELABEL = (object, apiVersion) -> object;

    /**
     * The object in another version. The caller sets {@code apiVersion} on the result.
     *
     * @param object a copy that may be changed and returned. While pruning, it is only part of an object and may hold
     *     nulls
     */
    ObjectNode convert(ObjectNode object, String apiVersion);
}
