package dev.fieldwise.schema;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A kind of object, in all the versions that are known.
 *
 * @param group the empty string for the core group
 * @param plural the name of its resource in URLs, or the empty string if the schema does not say
 * @param categories the names that stand for it together with other kinds, such as {@code all}
 * @param builtIn whether it is part of Kubernetes, and not added by a CRD or an API of one's own
 * @param versions by their {@code apiVersion}
 * @param conversion how a custom object passes between them
 */
public record Kind(
        String group,
        String name,
        String plural,
        List<String> shortNames,
        List<String> categories,
        boolean namespaced,
        boolean builtIn,
        Map<String, KindVersion> versions,
        Conversion conversion) {

    /** The conversion strategy of a CRD. */
    public enum Conversion {
        /** Only {@code apiVersion} changes. */
        NONE,
        /** A webhook converts, and may change any field. */
        WEBHOOK,
        /** No CRD says, as for a kind from an OpenAPI document. */
        UNKNOWN
    }

    /** Copies the collections. */
    public Kind {
        shortNames = List.copyOf(shortNames);
        categories = List.copyOf(categories);
        versions = Collections.unmodifiableMap(new LinkedHashMap<>(versions));
    }

    /** The group of an {@code apiVersion}. */
    public static String groupOf(String apiVersion) {
        return apiVersion.substring(0, Math.max(0, apiVersion.indexOf('/')));
    }

    /** The version that a CRD stores, or else the latest stable one. */
    public KindVersion preferredVersion() {
        return versions.values().stream()
                .max(Comparator.comparing(KindVersion::storage)
                        .thenComparing(KindVersion::isStable)
                        .thenComparing(KindVersion::apiVersion))
                .orElseThrow();
    }

    /** The {@code apiVersion} of a group and a version. */
    public static String apiVersion(String group, String version) {
        return group.isEmpty() ? version : group + "/" + version;
    }

    static String key(String group, String name) {
        return group.isEmpty() ? name : name + "." + group;
    }

    /** The name with its group, such as {@code Deployment.apps}. */
    @Override
    public String toString() {
        return key(group, name);
    }
}
