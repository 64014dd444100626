/** Cleaning, defaults and validation by a schema. Not API. */
@NullMarked
package dev.fieldwise.model.internal.schema;

import org.jspecify.annotations.NullMarked;
