/** What Kubernetes' own kinds add to their schemas. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.builtin;

import org.jspecify.annotations.NullMarked;
