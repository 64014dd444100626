/** {@code fieldwise serve}. */
@NullMarked
package dev.fieldwise.cli.internal.serve;

import org.jspecify.annotations.NullMarked;
