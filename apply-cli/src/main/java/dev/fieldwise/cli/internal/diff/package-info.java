/** {@code fieldwise diff}, of two sets of files or of an apply. */
@NullMarked
package dev.fieldwise.cli.internal.diff;

import org.jspecify.annotations.NullMarked;
