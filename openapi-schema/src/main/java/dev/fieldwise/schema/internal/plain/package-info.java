/** The schemas of a plain OpenAPI document as they are written, in the terms of JSON Schema. */
@NullMarked
package dev.fieldwise.schema.internal.plain;

import org.jspecify.annotations.NullMarked;
