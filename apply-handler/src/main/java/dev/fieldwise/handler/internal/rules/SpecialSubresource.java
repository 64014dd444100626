package dev.fieldwise.handler.internal.rules;

import java.util.List;
import java.util.Locale;

/** A subresource beside {@code status} and {@code scale}. Only one built-in kind has it, and its strategy says so. */
public enum SpecialSubresource {
    APPROVAL("", "", "get", "patch", "update"),
    BINDING("v1", "Binding", "create"),
    EPHEMERALCONTAINERS("", "", "get", "patch", "update"),
    EVICTION("policy/v1", "Eviction", "create"),
    FINALIZE("", "", "update"),
    RESIZE("", "", "get", "patch", "update"),
    TOKEN("authentication.k8s.io/v1", "TokenRequest", "create");

    private final String apiVersion;
    private final String kind;
    private final String verbs;

    SpecialSubresource(String apiVersion, String kind, String... verbs) {
        this.apiVersion = apiVersion;
        this.kind = kind;
        this.verbs = String.join(" ", verbs);
    }

    /** The name in URLs and in managedFields. */
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** That of its body, or the empty string if the body is the object itself. */
    public String apiVersion() {
        return apiVersion;
    }

    /** That of its body, or the empty string if the body is the object itself. */
    public String kind() {
        return kind;
    }

    /** As discovery lists them. */
    public List<String> verbs() {
        return List.of(verbs.split(" "));
    }
}
