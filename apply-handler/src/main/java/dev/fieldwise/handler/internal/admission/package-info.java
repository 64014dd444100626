/** What a write needs of a cluster's admission controllers, which the module {@code apply-admission} provides. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.admission;

import org.jspecify.annotations.NullMarked;
