/** YAML and JSON as kubectl reads them. */
@SuppressWarnings("requires-automatic")
module dev.fieldwise.yaml {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;
    requires org.yaml.snakeyaml;

    exports dev.fieldwise.yaml;
    exports dev.fieldwise.yaml.internal to
            dev.fieldwise.manifests;
    exports dev.fieldwise.yaml.internal.lines to
            dev.fieldwise.manifests,
            dev.fieldwise.cli;
    exports dev.fieldwise.yaml.internal.merge to
            dev.fieldwise.manifests;
}
