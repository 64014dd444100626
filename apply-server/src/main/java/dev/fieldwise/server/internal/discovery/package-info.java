/** The groups, versions and resources that the server says it serves. */
@NullMarked
package dev.fieldwise.server.internal.discovery;

import org.jspecify.annotations.NullMarked;
