/** Admission for a whole change: the objects that it reads, and what a cluster refuses only later. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.admission;

import org.jspecify.annotations.NullMarked;
