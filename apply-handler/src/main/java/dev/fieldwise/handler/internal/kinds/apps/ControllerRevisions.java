package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a ControllerRevision. */
public final class ControllerRevisions implements Strategy {}
