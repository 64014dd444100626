/** What objects use of a ResourceQuota, and whether it has room. */
@NullMarked
package dev.fieldwise.admission.internal.quota;

import org.jspecify.annotations.NullMarked;
