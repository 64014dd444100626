/** What {@code tools/bench} runs. Each benchmark checks its result before it is timed. */
@NullMarked
package dev.fieldwise.bench;

import org.jspecify.annotations.NullMarked;
