/** The commands about schemas: {@code validate}, {@code explain} and {@code lint}. */
@NullMarked
package dev.fieldwise.cli.internal.schema;

import org.jspecify.annotations.NullMarked;
