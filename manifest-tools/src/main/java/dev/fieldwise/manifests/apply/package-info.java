/** What applying manifests to live objects would do. Start at {@link dev.fieldwise.manifests.apply.ApplyPlan}. */
@NullMarked
package dev.fieldwise.manifests.apply;

import org.jspecify.annotations.NullMarked;
