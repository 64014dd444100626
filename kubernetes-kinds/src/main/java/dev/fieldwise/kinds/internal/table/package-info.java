/** The vocabulary for the columns that {@code kubectl get} shows. */
@NullMarked
package dev.fieldwise.kinds.internal.table;

import org.jspecify.annotations.NullMarked;
