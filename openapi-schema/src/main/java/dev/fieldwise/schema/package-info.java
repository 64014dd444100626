/** Schemas and the kinds that they describe. Start at {@link dev.fieldwise.schema.Schemas}. */
@NullMarked
package dev.fieldwise.schema;

import org.jspecify.annotations.NullMarked;
