/** The strategies of the {@code storage.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.storage;

import org.jspecify.annotations.NullMarked;
