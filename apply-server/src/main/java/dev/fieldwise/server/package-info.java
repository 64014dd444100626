/** A Kubernetes API server to embed. Start at {@link dev.fieldwise.server.ApplyServer}. */
@NullMarked
package dev.fieldwise.server;

import org.jspecify.annotations.NullMarked;
