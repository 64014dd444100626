/** {@code fieldwise merge}. */
@NullMarked
package dev.fieldwise.cli.internal.merge;

import org.jspecify.annotations.NullMarked;
