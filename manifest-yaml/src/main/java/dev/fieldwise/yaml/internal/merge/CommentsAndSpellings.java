package dev.fieldwise.yaml.internal.merge;

import java.util.Collection;

/**
 * What a stretch of a file says beyond its values, whatever its layout.
 *
 * @param spellings of its tags, and of the scalars that are not strings. Other readers tell {@code 1.10} from {@code 1.1}
 */
record CommentsAndSpellings(Collection<String> comments, Collection<String> spellings) {}
