/** One write to an API server, from start to end, with no I/O. */
// json-patch declares no module name, so its name is that of its file.
@SuppressWarnings("requires-automatic")
module dev.fieldwise.handler {
    requires transitive dev.fieldwise.kinds;
    requires json.patch;

    uses dev.fieldwise.handler.internal.admission.StockAdmission;

    exports dev.fieldwise.handler;
    exports dev.fieldwise.handler.patch;
    exports dev.fieldwise.handler.internal.admission to
            dev.fieldwise.admission,
            dev.fieldwise.server;
    exports dev.fieldwise.handler.internal.kubectl to
            dev.fieldwise.manifests;
    exports dev.fieldwise.handler.internal.protocol to
            dev.fieldwise.cli;
}
