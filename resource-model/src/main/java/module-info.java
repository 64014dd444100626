/** Diagnostics, and the defaults and validation of a resource by its schema. */
module dev.fieldwise.model {
    requires transitive dev.fieldwise.schema;

    exports dev.fieldwise.model;
    exports dev.fieldwise.model.plain;
    exports dev.fieldwise.model.internal.cel to
            dev.fieldwise.kinds,
            dev.fieldwise.cel,
            dev.fieldwise.admission,
            dev.fieldwise.cli;
    exports dev.fieldwise.model.internal.check to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.model.internal.formats to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.cel,
            dev.fieldwise.manifests,
            dev.fieldwise.server;
    exports dev.fieldwise.model.internal.rules to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.cel,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server;
    exports dev.fieldwise.model.internal.schema to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.admission;
    exports dev.fieldwise.model.internal.selectors to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server;
    exports dev.fieldwise.model.internal.types to
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.cel,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;

    uses dev.fieldwise.model.internal.cel.ExpressionChecker;
    uses dev.fieldwise.model.internal.cel.PolicyCompiler;
    uses dev.fieldwise.model.internal.cel.RuleCompiler;
}
