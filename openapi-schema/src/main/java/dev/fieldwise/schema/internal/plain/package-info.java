/** The schemas of a plain OpenAPI document as they are written, which validate and default by JSON Schema's rules. */
@NullMarked
package dev.fieldwise.schema.internal.plain;

import org.jspecify.annotations.NullMarked;
