package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;

/** Objects for tests, from YAML. */
final class Manifests {
    static final ApplyHandler HANDLER = ApplyHandler.of(Schemas.kubernetes());

    private Manifests() {}

    static ObjectNode yaml(String text) {
        return (ObjectNode)
                new ManifestReader(warning -> {}).read("test", text).get(0).value();
    }

    static ObjectNode configMap(String data) {
        return yaml("{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: " + data + "}");
    }

    static ObjectNode deployment(String spec) {
        return yaml("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {" + spec + "}}");
    }

    /** A whole Deployment, with more members for its one container and for its spec. */
    static ObjectNode web(String container, String spec) {
        return deployment("selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, "
                + "spec: {containers: [{name: app, image: 'web:1', " + container + "}]}}, " + spec);
    }

    /** As a cache that saves memory holds it. */
    static JsonNode withoutManagedFields(JsonNode live) {
        if (live == null) {
            return null;
        }
        ObjectNode stripped = live.deepCopy();
        stripped.withObject("/metadata").remove("managedFields");
        return stripped;
    }

    static WriteResult.Written write(JsonNode live, WriteRequest request) {
        WriteResult result = HANDLER.write(live, request);
        assertThat(result).isInstanceOf(WriteResult.Written.class);
        return (WriteResult.Written) result;
    }

    static ObjectNode apply(JsonNode live, JsonNode config, String manager) {
        return write(live, WriteRequest.apply(config, manager)).object();
    }
}
