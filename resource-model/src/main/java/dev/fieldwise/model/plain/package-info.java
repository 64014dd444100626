/** Server-side apply for the resources of any API. Start at {@link dev.fieldwise.model.plain.ResourceType}. */
@NullMarked
package dev.fieldwise.model.plain;

import org.jspecify.annotations.NullMarked;
