/** The topology and constraints of OpenAPI documents, CRDs and Kubernetes' own kinds. */
// re2j and swagger-parser declare no module names, so theirs are those of their files.
@SuppressWarnings("requires-automatic")
module dev.fieldwise.schema {
    requires transitive dev.fieldwise.merge;
    requires transitive dev.fieldwise.yaml;
    requires re2j;
    requires static io.swagger.v3.core;
    requires static io.swagger.v3.oas.models;
    requires static swagger.parser.core;
    requires static swagger.parser.v3;

    exports dev.fieldwise.schema;
    exports dev.fieldwise.schema.model;
    exports dev.fieldwise.schema.internal.plain to
            dev.fieldwise.model;
    exports dev.fieldwise.schema.internal.regex to
            dev.fieldwise.model,
            dev.fieldwise.kinds,
            dev.fieldwise.cel;
    exports dev.fieldwise.schema.internal.release to
            dev.fieldwise.model,
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;
    exports dev.fieldwise.schema.internal.topology to
            dev.fieldwise.model;
}
