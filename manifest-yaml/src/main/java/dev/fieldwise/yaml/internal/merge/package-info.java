/**
 * Merges two edited copies of a file. {@code TextMerge} combines their text, {@code ValueMerge} their values, and {@code
 * FileMerge} accepts the text only if it reads back as those values.
 */
@NullMarked
package dev.fieldwise.yaml.internal.merge;

import org.jspecify.annotations.NullMarked;
