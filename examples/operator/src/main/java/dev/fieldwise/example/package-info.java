/** An operator that keeps a ConfigMap for each Greeting. */
@NullMarked
package dev.fieldwise.example;

import org.jspecify.annotations.NullMarked;
