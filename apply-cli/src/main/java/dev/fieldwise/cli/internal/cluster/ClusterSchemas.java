package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads the schemas of some kinds: a custom kind's CRD where the account may, and else what the server publishes. */
record ClusterSchemas(ApiProxy api, Discovery discovery, Schemas bundled, boolean readsBuiltIn) {
    private static final String KIND_TAG = "x-kubernetes-group-version-kind";

    List<JsonNode> of(Collection<Target> targets) {
        Set<String> builtIn = new TreeSet<>();
        Map<String, Discovery.ApiResource> custom = new TreeMap<>();
        for (Target target : targets) {
            discovery.find(target).ifPresent(resource -> {
                if (bundled.find(target.apiVersion(), target.kind()).isEmpty()) {
                    custom.put(resource.qualified(), resource);
                } else if (readsBuiltIn && discovery.serves(target)) {
                    builtIn.add(target.apiVersion());
                }
            });
        }
        List<JsonNode> crds = crds(List.copyOf(custom.keySet()));
        crds.forEach(crd -> custom.remove(Target.of(crd).name()));
        Set<String> published = new TreeSet<>(builtIn);
        // Owners can have written in any version.
        custom.values().forEach(resource -> published.addAll(discovery.versionsOf(resource.group())));
        return Stream.concat(documents(published, builtIn).stream(), crds.stream())
                .toList();
    }

    /** Those that cannot be had are left out. The usual role for reading has no right to CRDs. */
    private List<JsonNode> crds(List<String> names) {
        return api
                .forEach(names, name -> api.get("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + name))
                .values()
                .stream()
                .flatMap(answer -> answer.objects().stream())
                .map(ClusterSchemas::definitionOf)
                .toList();
    }

    /** An aggregated API need not publish one. Its kinds are then reported as having no schema. */
    private List<JsonNode> documents(Set<String> apiVersions, Set<String> required) {
        List<JsonNode> documents = new ArrayList<>();
        api.forEach(apiVersions, version -> api.get("/openapi/v3" + Discovery.pathOf(version)))
                .forEach((version, answer) -> {
                    if (required.contains(version) || answer.isOk()) {
                        documents.add(trimmed(answer.orFail("the schema of " + version)));
                    }
                });
        return documents;
    }

    private static JsonNode definitionOf(JsonNode crd) {
        ObjectNode definition = JsonValues.shallowCopy(crd).retain("apiVersion", "kind", "spec");
        definition.putObject("metadata").put("name", Target.of(crd).name());
        return definition;
    }

    /** Of the paths, which are most of a document, only the kinds that they serve count. */
    private static JsonNode trimmed(JsonNode document) {
        for (JsonNode path : document.path("paths")) {
            if (path instanceof ObjectNode methods) {
                methods.retain("get", "post").forEach(operation -> {
                    if (operation instanceof ObjectNode members) {
                        members.retain(KIND_TAG);
                    }
                });
            }
        }
        return document;
    }
}
