/**
 * The merge engine. Start at {@link dev.fieldwise.merge.FieldManager}.
 *
 * <p>Every type here is immutable and thread-safe. No call changes its arguments, and no result shares a mutable node
 * with one.
 */
@NullMarked
package dev.fieldwise.merge;

import org.jspecify.annotations.NullMarked;
