/** Works out the composition of a plain OpenAPI document, so that each place has one schema. */
@NullMarked
package dev.fieldwise.schema.internal.outline;

import org.jspecify.annotations.NullMarked;
