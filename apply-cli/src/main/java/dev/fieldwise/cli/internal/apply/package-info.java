/** {@code fieldwise apply}. */
@NullMarked
package dev.fieldwise.cli.internal.apply;

import org.jspecify.annotations.NullMarked;
