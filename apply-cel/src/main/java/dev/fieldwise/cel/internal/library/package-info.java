/** CEL as Kubernetes has it: its options, macros and functions. Not API. */
@NullMarked
package dev.fieldwise.cel.internal.library;

import org.jspecify.annotations.NullMarked;
