/** The few controllers that a test needs of kube-controller-manager, and the one thread that runs them. */
@NullMarked
package dev.fieldwise.server.internal.controllers;

import org.jspecify.annotations.NullMarked;
