/** YAML and JSON as kubectl reads them. */
module dev.fieldwise.yaml {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;
    requires org.yaml.snakeyaml;

    exports dev.fieldwise.yaml;
}
