/** What priority, runtime, storage and ingress classes give to the objects that use them. */
@NullMarked
package dev.fieldwise.admission.internal.classes;

import org.jspecify.annotations.NullMarked;
