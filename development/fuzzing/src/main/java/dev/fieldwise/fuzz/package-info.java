/** What {@code tools/fuzz} runs. */
@NullMarked
package dev.fieldwise.fuzz;

import org.jspecify.annotations.NullMarked;
