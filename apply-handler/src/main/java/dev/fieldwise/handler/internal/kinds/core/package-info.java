/** The strategies of the core group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.core;

import org.jspecify.annotations.NullMarked;
