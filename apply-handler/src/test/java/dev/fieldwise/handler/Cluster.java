package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import java.util.List;

/** A handler for one release, which takes YAML and gives refusals as data. */
record Cluster(ApplyHandler handler) {
    /** A gate is spelt as {@code ImageVolume=true}. */
    static Cluster of(String release, String... gates) {
        return of(Schemas.kubernetes(release), gates);
    }

    static Cluster of(Schemas schemas, String... gates) {
        ApplyHandlerBuilder builder = ApplyHandler.builder(schemas);
        for (String gate : gates) {
            builder.featureGate(gate.substring(0, gate.indexOf('=')), gate.endsWith("=true"));
        }
        return new Cluster(builder.build());
    }

    Answer create(String object) {
        return write(null, WriteRequest.of(Verb.CREATE, yaml(object), "test"));
    }

    Answer apply(JsonNode live, String config) {
        return write(live, WriteRequest.apply(yaml(config), "test").force(true));
    }

    Answer patch(JsonNode live, Subresource subresource, String mergePatch) {
        return write(
                live,
                WriteRequest.of(Verb.MERGE_PATCH, yaml(mergePatch), "test").through(subresource));
    }

    Answer write(JsonNode live, WriteRequest request) {
        try {
            WriteResult.Written written = (WriteResult.Written) handler.write(live, request);
            return new Answer(written.object(), List.of(), written.warnings());
        } catch (RefusedException refusal) {
            List<String> causes = refusal.causes().stream()
                    .map(cause -> cause.reason().replace("FieldValue", "") + " " + cause.field())
                    .toList();
            return new Answer(null, causes, List.of());
        }
    }

    /** @param causes each as {@code Required spec.selector} */
    record Answer(ObjectNode stored, List<String> causes, List<String> warnings) {
        ObjectNode object() {
            if (stored == null) {
                throw new AssertionError("the write is refused: " + causes);
            }
            return stored;
        }

        /** The JSON text at a pointer, or the empty string. */
        String at(String pointer) {
            return object().at(pointer).toString();
        }
    }
}
