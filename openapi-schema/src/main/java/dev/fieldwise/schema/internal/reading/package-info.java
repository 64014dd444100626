/** Reads the keywords and references of a schema document, and notes each fault with its place. */
@NullMarked
package dev.fieldwise.schema.internal.reading;

import org.jspecify.annotations.NullMarked;
