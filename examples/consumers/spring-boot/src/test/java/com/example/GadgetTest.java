package com.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.ApplyServer;
import io.kubernetes.client.openapi.ApiException;
import io.kubernetes.client.openapi.apis.CustomObjectsApi;
import io.kubernetes.client.util.Config;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GadgetTest {
    private static final Path CRD = Path.of("../gadget-crd.yaml");
    private static final String REFUSAL = "a gadget lasts under an hour";

    @Test
    void theHandlerRunsTheRule() throws Exception {
        ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes().with(CRD));

        assertThat(handler.write(null, apply("5m"))).isInstanceOf(WriteResult.Written.class);
        assertThatThrownBy(() -> handler.write(null, apply("2h"))).hasMessageContaining(REFUSAL);
    }

    @Test
    void theServerRunsTheRule() throws Exception {
        try (ApplyServer server = ApplyServer.builder().crd(CRD).start()) {
            CustomObjectsApi api = new CustomObjectsApi(Config.fromConfig(new StringReader(server.kubeconfig())));

            assertThat(create(api, "5m")).hasFieldOrPropertyWithValue("lifetime", "5m");
            assertThatThrownBy(() -> create(api, "2h")).hasMessageContaining(REFUSAL);
        }
    }

    private static WriteRequest apply(String lifetime) {
        return WriteRequest.apply(new ObjectMapper().valueToTree(gadget(lifetime)), "ci");
    }

    private static Object create(CustomObjectsApi api, String lifetime) throws ApiException {
        return api.createNamespacedCustomObject("example.com", "v1", "default", "gadgets", gadget(lifetime))
                .execute();
    }

    private static Map<String, Object> gadget(String lifetime) {
        return Map.of(
                "apiVersion",
                "example.com/v1",
                "kind",
                "Gadget",
                "metadata",
                Map.of("name", "for-" + lifetime),
                "lifetime",
                lifetime);
    }
}
