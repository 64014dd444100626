/** Steps recorded from kube-apiserver, for testing any implementation of apply. */
module dev.fieldwise.vectors {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;

    exports dev.fieldwise.vectors;
}
