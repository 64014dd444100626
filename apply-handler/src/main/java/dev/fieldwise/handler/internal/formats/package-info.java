/** The grammars behind the string formats of custom kinds. Not public API. */
@NullMarked
package dev.fieldwise.handler.internal.formats;

import org.jspecify.annotations.NullMarked;
