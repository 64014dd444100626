/** The strategies of the {@code batch} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.batch;

import org.jspecify.annotations.NullMarked;
