/** Pod Security: the levels that a namespace's labels set for its Pods. */
@NullMarked
package dev.fieldwise.admission.internal.podsecurity;

import org.jspecify.annotations.NullMarked;
