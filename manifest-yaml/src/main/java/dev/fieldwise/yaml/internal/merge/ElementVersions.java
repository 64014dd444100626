package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Sides;

/**
 * The three versions of one element of a merged sequence.
 *
 * @param isReplaced whether a side may have put something else in its place, so that the versions must not mix
 */
record ElementVersions<T>(String id, Sides<T> versions, boolean isReplaced) {}
