/** One write to an API server, from start to end, with no I/O. Start at {@link dev.fieldwise.handler.ApplyHandler}. */
@NullMarked
package dev.fieldwise.handler;

import org.jspecify.annotations.NullMarked;
