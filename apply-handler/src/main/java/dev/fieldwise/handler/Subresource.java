package dev.fieldwise.handler;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The endpoint of an object that a request goes to. */
public enum Subresource {
    /** The object's own. */
    NONE,
    /** Writes the status, and leaves the spec alone. */
    STATUS,
    /** Takes and gives an {@code autoscaling/v1} Scale. */
    SCALE,
    /** Approves or denies a CertificateSigningRequest. */
    APPROVAL,
    /** Adds ephemeral containers to a Pod. */
    EPHEMERALCONTAINERS,
    /** Changes a Namespace's {@code spec.finalizers}. */
    FINALIZE,
    /** Changes the resources of a Pod's containers. */
    RESIZE,
    /** Takes a Binding of a Pod to a node. Only a server carries this out. */
    BINDING,
    /** Takes an Eviction of a Pod. Only a server carries this out. */
    EVICTION,
    /** Takes a TokenRequest for a ServiceAccount. Only a server carries this out. */
    TOKEN;

    private final String wireName = name().equals("NONE") ? "" : name().toLowerCase(Locale.ROOT);

    /** The one with this {@link #wireName}. */
    public static Optional<Subresource> named(String wireName) {
        return Stream.of(values())
                .filter(each -> each.wireName.equals(wireName))
                .findFirst();
    }

    /** The name in URLs and in managedFields, which is empty for the object's own. */
    public String wireName() {
        return wireName;
    }
}
