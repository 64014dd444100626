/** What a cluster decides on a write by its other objects: Pod Security, limits, quota, classes and policies. */
module dev.fieldwise.admission {
    requires transitive dev.fieldwise.handler;

    exports dev.fieldwise.admission.internal.quota to
            dev.fieldwise.manifests,
            dev.fieldwise.server;

    provides dev.fieldwise.handler.internal.admission.StockAdmission with
            dev.fieldwise.admission.internal.StockControllers;
}
