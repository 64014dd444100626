/** What Kubernetes does to each of its own kinds. */
module dev.fieldwise.kinds {
    requires transitive dev.fieldwise.model;

    exports dev.fieldwise.kinds;
    exports dev.fieldwise.kinds.internal.certificates to
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.kinds.internal.common to
            dev.fieldwise.admission;
    exports dev.fieldwise.kinds.internal.core to
            dev.fieldwise.admission,
            dev.fieldwise.server;
    exports dev.fieldwise.kinds.internal.events to
            dev.fieldwise.handler,
            dev.fieldwise.server;
    exports dev.fieldwise.kinds.internal.pod to
            dev.fieldwise.admission;
    exports dev.fieldwise.kinds.internal.policy to
            dev.fieldwise.server;
    exports dev.fieldwise.kinds.internal.release to
            dev.fieldwise.handler,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.kinds.internal.scheduling to
            dev.fieldwise.admission;
    exports dev.fieldwise.kinds.internal.strategy to
            dev.fieldwise.handler,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.kinds.internal.table to
            dev.fieldwise.server;
}
