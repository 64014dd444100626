package dev.fieldwise.yaml.internal.merge;

import java.util.Collection;

/**
 * What a stretch of a file says, whatever its layout.
 *
 * @param scalars each as it is spelt, with its tag but without quotes. Other readers tell {@code 1.10} from {@code 1.1}
 */
record Wording(Collection<String> comments, Collection<String> scalars) {}
