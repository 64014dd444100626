package dev.fieldwise.schema.model;

import java.util.List;

/**
 * The {@code x-kubernetes-*} extensions of a schema node. An absent text is the empty string.
 *
 * @param patchStrategy the legacy tag, split at commas
 */
public record Tags(
        String listType,
        List<String> listMapKeys,
        String mapType,
        List<String> patchStrategy,
        String patchMergeKey,
        boolean preserveUnknownFields,
        boolean embeddedResource,
        boolean intOrString) {
    /** Those of a node that has none. */
    public static final Tags NONE = new Tags("", List.of(), "", List.of(), "", false, false, false);

    /** Whether a list's items are owned one by one. The legacy tags count where the new ones are missing. */
    public boolean isAssociative() {
        return listType.isEmpty() ? patchStrategy.contains("merge") : !listType.equals("atomic");
    }

    /** The key fields of an associative list, which a set has none of. */
    public List<String> keyFields() {
        if (!listType.isEmpty()) {
            return listType.equals("map") ? listMapKeys : List.of();
        }
        return patchMergeKey.isEmpty() ? List.of() : List.of(patchMergeKey);
    }
}
