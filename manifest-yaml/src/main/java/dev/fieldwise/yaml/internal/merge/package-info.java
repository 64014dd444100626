/**
 * Merges two edited copies of a file. {@code FileMerge} takes git's merge of the lines where that is sound. Otherwise {@code
 * DocumentMerge} opens each document that both sides changed, and {@code EntryMerge} combines its text piece by piece.
 */
@NullMarked
package dev.fieldwise.yaml.internal.merge;

import org.jspecify.annotations.NullMarked;
