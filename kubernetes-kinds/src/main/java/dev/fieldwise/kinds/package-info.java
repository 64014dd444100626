/** What Kubernetes' own kinds may ask of a cluster. */
@NullMarked
package dev.fieldwise.kinds;

import org.jspecify.annotations.NullMarked;
