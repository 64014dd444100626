/** Server-side apply on Jackson trees: topology, field sets, merging, ownership and conflicts. */
module dev.fieldwise.merge {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;

    exports dev.fieldwise.merge;
    exports dev.fieldwise.merge.internal to
            dev.fieldwise.schema,
            dev.fieldwise.model,
            dev.fieldwise.kinds,
            dev.fieldwise.handler,
            dev.fieldwise.cel,
            dev.fieldwise.admission,
            dev.fieldwise.manifests,
            dev.fieldwise.server,
            dev.fieldwise.cli;
}
