/** Schemas in the forms that a server publishes: OpenAPI 3, Swagger 2 and its protobuf. */
@NullMarked
package dev.fieldwise.server.internal.openapi;

import org.jspecify.annotations.NullMarked;
