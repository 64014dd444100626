package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** In v2 of this kind, {@code size} is renamed to {@code replicas}, and {@code address} is split into host and port. */
class ConversionTest {
    private static final Schemas SCHEMAS = Schemas.kubernetes().with(yaml("""
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            spec:
              group: example.com
              names: {kind: Cache}
              conversion: {strategy: Webhook}
              versions:
              - name: v1
                schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}, address: {type: string}}}}
              - name: v2
                storage: true
                schema: {openAPIV3Schema: {type: object, properties: {replicas: {type: integer}, host: {type: string}, port: {type: string}}}}
            """));

    private final ApplyHandler handler = ApplyHandler.builder(SCHEMAS)
            .converter("example.com", "Cache", ConversionTest::convert)
            .defaulter("example.com", "Cache", ConversionTest::fill)
            .build();

    private static ObjectNode convert(ObjectNode cache, String apiVersion) {
        boolean up = apiVersion.endsWith("v2");
        Optional.ofNullable(cache.remove(up ? "size" : "replicas"))
                .ifPresent(count -> cache.set(up ? "replicas" : "size", count));
        if (up && cache.has("address")) {
            String[] parts = cache.remove("address").asText().split(":", 2);
            cache.put("host", parts[0]).put("port", parts[1]);
        } else if (!up && cache.has("host")) {
            cache.put(
                    "address",
                    cache.remove("host").asText() + ":" + cache.remove("port").asText());
        }
        return cache.without(up ? List.of() : List.of("port"));
    }

    /** A port must go with a host. The number of replicas stands alone. */
    private static void fill(ObjectNode cache, Defaulter.Mode mode) {
        if (cache.has("host")) {
            cache.putIfAbsent("port", TextNode.valueOf("6379"));
        }
        if (mode == Defaulter.Mode.EVERYTHING) {
            cache.putIfAbsent(
                    cache.path("apiVersion").asText().endsWith("v2") ? "replicas" : "size", IntNode.valueOf(1));
        }
    }

    @Test
    void managersConflictAcrossARenameAndASplit() {
        JsonNode live = write(null, WriteRequest.apply(cache("v1", "size: 2, address: 'a:1'"), "old"));
        WriteResult result = handler.write(live, WriteRequest.apply(cache("v2", "replicas: 3, port: '2'"), "new"));
        assertThat(((WriteResult.Conflicted) result).conflicts())
                .map(Conflict::toString)
                .containsExactly(".address is owned by \"old\"", ".size is owned by \"old\"");
    }

    @Test
    void aClaimInTheOtherVersionKeepsAFieldAndNoClaimLetsItGo() {
        JsonNode live = write(null, WriteRequest.apply(cache("v1", "size: 2, address: 'a:1'"), "old"));
        live = write(live, WriteRequest.apply(cache("v2", "host: a, port: '1'"), "new"));
        assertThat(content(write(live, WriteRequest.apply(cache("v1", ""), "old"))))
                .isEqualTo(yaml("{size: 1, address: 'a:1'}"));
    }

    @Test
    void aLastAppliedConfigOfAnotherVersionConvertsWithoutClaimingEveryDefault() {
        JsonNode last = cache("v2", "host: a");
        JsonNode live = write(null, WriteRequest.apply(last, "me"));
        live = write(live, WriteRequest.of(Verb.MERGE_PATCH, yaml("{host: b, replicas: 5}"), "editor"));

        // The address is the same as last time only with its companion port, so it is yielded.
        WriteRequest same = WriteRequest.of(Verb.THREE_WAY, cache("v1", "address: 'a:6379'"), "me")
                .lastApplied(last);
        assertThat(content(write(live, same))).isEqualTo(yaml("{size: 5, address: 'b:6379'}"));

        // The size was never asked for. Had it been claimed as a default, this would be yielded too.
        WriteRequest added = WriteRequest.of(Verb.THREE_WAY, cache("v1", "address: 'a:6379', size: 1"), "me")
                .lastApplied(last);
        assertThat(((WriteResult.Conflicted) handler.write(live, added)).conflicts())
                .map(conflict -> conflict.path().toString())
                .containsExactly(".replicas");
    }

    @Test
    void whatTakesAMissingConverterIsADoubtOrARefusal() {
        ApplyHandler bare = ApplyHandler.of(SCHEMAS);
        JsonNode live = write(null, WriteRequest.apply(cache("v2", "replicas: 2"), "me"));
        assertThat(bare.preview(live, cache("v1", "size: 5"), "me").reason()).startsWith("the object is not previewed");
        assertThatThrownBy(() -> bare.write(live, WriteRequest.apply(cache("v1", "size: 5"), "me")))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("cannot be converted");
        assertThatThrownBy(() -> bare.read(live, "example.com/v1", Subresource.NONE))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("cannot be converted");
    }

    private JsonNode write(JsonNode live, WriteRequest request) {
        return ((WriteResult.Written) handler.write(live, request)).object();
    }

    private static JsonNode cache(String version, String fields) {
        return yaml("{apiVersion: example.com/" + version + ", kind: Cache, metadata: {name: c}, " + fields + "}");
    }

    private static JsonNode content(JsonNode cache) {
        return cache.<ObjectNode>deepCopy().without(List.of("apiVersion", "kind", "metadata"));
    }
}
