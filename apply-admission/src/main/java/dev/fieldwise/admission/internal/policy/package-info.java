/** Validating and mutating admission policies, and the webhooks that a request would reach. Not API. */
@NullMarked
package dev.fieldwise.admission.internal.policy;

import org.jspecify.annotations.NullMarked;
