/** Server-side apply on fabric8's models, in versions 7 and 8, and a matcher for the Java Operator SDK. */
@NullMarked
package dev.fieldwise.fabric8;

import org.jspecify.annotations.NullMarked;
