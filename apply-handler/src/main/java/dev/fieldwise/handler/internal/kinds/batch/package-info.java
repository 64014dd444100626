/** The strategies of the {@code batch} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.batch;

import org.jspecify.annotations.NullMarked;
