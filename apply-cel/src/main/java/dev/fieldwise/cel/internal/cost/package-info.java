/** The server's estimate of the most that an expression can cost, which it makes when the expression is written. */
@NullMarked
package dev.fieldwise.cel.internal.cost;

import org.jspecify.annotations.NullMarked;
