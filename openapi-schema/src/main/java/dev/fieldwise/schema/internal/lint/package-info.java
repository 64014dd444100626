/** The checks of lint. */
@NullMarked
package dev.fieldwise.schema.internal.lint;

import org.jspecify.annotations.NullMarked;
