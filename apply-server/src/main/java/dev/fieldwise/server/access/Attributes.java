package dev.fieldwise.server.access;

/** What a user wants to do, as an access review spells it. A part that does not apply is empty. */
public sealed interface Attributes {
    /** Such as {@code get}, {@code list}, {@code watch}, {@code create} or {@code patch}. An apply is a patch. */
    String verb();

    /** On objects. */
    record Resource(String verb, String group, String resource, String subresource, String namespace, String name)
            implements Attributes {
        /** Such as {@code deployments/scale}. */
        public String withSubresource() {
            return subresource.isEmpty() ? resource : resource + "/" + subresource;
        }

        @Override
        public String toString() {
            return verb + " resource \"" + withSubresource() + "\" in API group \"" + group + "\" "
                    + (namespace.isEmpty() ? "at the cluster scope" : "in the namespace \"" + namespace + "\"");
        }
    }

    /** On any other path. */
    record NonResource(String verb, String path) implements Attributes {
        @Override
        public String toString() {
            return verb + " path \"" + path + "\"";
        }
    }
}
