/** Shows who owns each field of live objects. */
@NullMarked
package dev.fieldwise.manifests.blame;

import org.jspecify.annotations.NullMarked;
