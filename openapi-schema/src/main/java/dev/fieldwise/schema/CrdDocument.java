package dev.fieldwise.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.reading.SchemaReader;
import dev.fieldwise.schema.internal.release.VersionNames;
import dev.fieldwise.schema.internal.topology.TopologyCompiler;
import dev.fieldwise.schema.model.Schema;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the kind that a CustomResourceDefinition adds. */
final class CrdDocument {
    private static final String API_VERSION = "apiextensions.k8s.io/v1";

    private CrdDocument() {}

    static boolean matches(JsonNode document) {
        return document.path("kind").asText().equals("CustomResourceDefinition")
                && Kind.groupOf(document.path("apiVersion").asText(API_VERSION)).equals(Kind.groupOf(API_VERSION));
    }

    static Kind read(SchemaNode crd, TopologyCompiler compiler) {
        if (!crd.get("apiVersion").text().equals(API_VERSION)) {
            crd.get("apiVersion").fault("expected " + API_VERSION + ", the only version that Kubernetes serves");
            crd.throwIfFaulty();
        }
        SchemaNode spec = crd.get("spec");
        String group = spec.get("group").requiredText();
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        for (SchemaNode item : spec.get("versions").items()) {
            KindVersion version = version(item, spec, group, compiler);
            if (versions.put(version.apiVersion(), version) != null) {
                item.get("name").fault("this version is listed twice");
            }
        }
        if (versions.isEmpty()) {
            spec.get("versions").fault("at least one version is required");
        }
        return new Kind(
                group,
                spec.get("names").get("kind").requiredText(),
                spec.get("names").get("plural").text(),
                spec.get("names").get("shortNames").texts(),
                spec.get("names").get("categories").texts(),
                !spec.get("scope").oneOf("Namespaced", "Cluster").equals("Cluster"),
                false,
                versions,
                switch (spec.value().at("/conversion/strategy").asText("")) {
                    case "", "None" -> Kind.Conversion.NONE;
                    case "Webhook" -> Kind.Conversion.WEBHOOK;
                    default -> Kind.Conversion.UNKNOWN;
                });
    }

    private static KindVersion version(SchemaNode version, SchemaNode spec, String group, TopologyCompiler compiler) {
        SchemaNode root = version.get("schema").get("openAPIV3Schema");
        if (!root.isPresent()) {
            root.fault("a schema is required");
        }
        Schema schema = SchemaReader.forCrds().read(root);
        SchemaNode subresources = version.get("subresources");
        return new KindVersion(
                Kind.apiVersion(group, version.get("name").requiredText()),
                schema,
                compiler.ofResource(schema),
                !version.get("served").isPresent() || version.get("served").flag(),
                version.get("storage").flag(),
                subresources.get("status").isPresent(),
                subresources.get("scale").isPresent() ? scaling(subresources.get("scale")) : null,
                deprecation(version.value(), spec.value(), group));
    }

    /** The CRD's own words, or else ones that name the best of the later versions. */
    private static @Nullable String deprecation(JsonNode version, JsonNode spec, String group) {
        if (!version.path("deprecated").booleanValue()) {
            return null;
        }
        String name = version.path("name").asText();
        String kind = spec.at("/names/kind").asText();
        String advice = JsonNodes.values(spec.path("versions"))
                .filter(other -> other.path("served").booleanValue()
                        && !other.path("deprecated").booleanValue())
                .map(other -> other.path("name").asText())
                .filter(other -> VersionNames.BY_MATURITY.compare(other, name) > 0)
                .max(VersionNames.BY_MATURITY)
                .map(other -> "; use " + Kind.apiVersion(group, other) + " " + kind)
                .orElse("");
        return version.path("deprecationWarning")
                .asText(Kind.apiVersion(group, name) + " " + kind + " is deprecated" + advice);
    }

    private static KindVersion.Scaling scaling(SchemaNode scale) {
        SchemaNode selector = scale.get("labelSelectorPath");
        return new KindVersion.Scaling(
                path(scale.get("specReplicasPath")),
                path(scale.get("statusReplicasPath")),
                selector.text().isEmpty() ? null : path(selector));
    }

    private static FieldPath path(SchemaNode path) {
        String[] names = path.text().split("\\.", Limits.OBJECT_DEPTH + 2);
        if (!path.text().matches("(?s)\\.(spec|status)\\..*") || names.length > Limits.OBJECT_DEPTH + 1) {
            path.fault("expected a path under .spec or .status, of at most " + Limits.OBJECT_DEPTH + " steps");
            return FieldPath.ROOT;
        }
        return FieldPath.of(Arrays.copyOfRange(names, 1, names.length));
    }
}
