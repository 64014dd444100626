/** Checks the expressions inside built-in kinds: webhooks, admission policies and device selectors. Not API. */
@NullMarked
package dev.fieldwise.cel.internal.embedded;

import org.jspecify.annotations.NullMarked;
