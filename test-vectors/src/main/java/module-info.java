/** A conformance suite for any implementation of server-side apply. */
module dev.fieldwise.vectors {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;
    requires static transitive org.junit.jupiter.api;
    requires org.yaml.snakeyaml;

    exports dev.fieldwise.vectors;
}
