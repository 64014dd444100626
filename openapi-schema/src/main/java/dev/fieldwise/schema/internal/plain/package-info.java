/** What the handler needs of a schema that follows OpenAPI's own rules, and not those of Kubernetes. Not API. */
@NullMarked
package dev.fieldwise.schema.internal.plain;

import org.jspecify.annotations.NullMarked;
