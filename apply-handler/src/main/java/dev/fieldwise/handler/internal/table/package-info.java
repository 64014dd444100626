/** The vocabulary for the columns that {@code kubectl get} shows. */
@NullMarked
package dev.fieldwise.handler.internal.table;

import org.jspecify.annotations.NullMarked;
