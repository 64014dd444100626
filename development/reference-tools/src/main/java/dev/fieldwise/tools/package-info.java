/** What {@code tools/learn} runs: the programs that regenerate bundled data from a real API server. */
@NullMarked
package dev.fieldwise.tools;

import org.jspecify.annotations.NullMarked;
