/** One write to an API server, from start to end, with no I/O. */
// json-patch declares no module name, so its name is that of its file.
@SuppressWarnings("requires-automatic")
module dev.fieldwise.handler {
    requires transitive dev.fieldwise.schema;
    requires json.patch;

    exports dev.fieldwise.handler;
    exports dev.fieldwise.handler.patch;
    exports dev.fieldwise.handler.internal.cel to
            dev.fieldwise.cel;
    exports dev.fieldwise.handler.internal.check to
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.handler.internal.custom to
            dev.fieldwise.cel;
    exports dev.fieldwise.handler.internal.formats to
            dev.fieldwise.cel;
    exports dev.fieldwise.handler.internal.kinds to
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.handler.internal.kinds.core to
            dev.fieldwise.server;
    exports dev.fieldwise.handler.internal.kinds.events to
            dev.fieldwise.server;
    exports dev.fieldwise.handler.internal.kinds.policy to
            dev.fieldwise.server;
    exports dev.fieldwise.handler.internal.model to
            dev.fieldwise.cel,
            dev.fieldwise.cli;
    exports dev.fieldwise.handler.internal.rules to
            dev.fieldwise.cel,
            dev.fieldwise.server;
    exports dev.fieldwise.handler.internal.table to
            dev.fieldwise.server;

    uses dev.fieldwise.handler.internal.cel.ExpressionChecker;
    uses dev.fieldwise.handler.internal.cel.RuleCompiler;
}
