package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Defaulter;
import dev.fieldwise.handler.internal.protocol.LineProtocol;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.VersionConverter;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.yaml.ManifestReader;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.StringSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/** What the manual's examples take for granted. Each is compiled as a subclass. */
public abstract class Givens {
    protected final Logger log = NOPLogger.NOP_LOGGER;
    protected final Schemas schemas = Schemas.kubernetes();
    protected final ApplyHandler handler = ApplyHandler.of(schemas);
    protected final FieldManager fields = FieldManager.of(schemas.topology("apps/v1", "Deployment"));
    protected final OpenAPI openApiModel =
            new OpenAPI().components(new Components().addSchemas("Name", new StringSchema()));

    protected final JsonNode live = example("live.yaml");
    protected final JsonNode config = example("web.yaml");
    protected final JsonNode previous = example("web-with-replicas.yaml");
    protected final JsonNode edited = live;
    protected final Deployment actual = new KubernetesSerialization().convertValue(live, Deployment.class);
    protected final Deployment desired = new KubernetesSerialization().convertValue(config, Deployment.class);
    protected final JsonNode patch = JsonText.parse("{\"status\": {\"observedGeneration\": 9}}");
    protected final JsonNode before = JsonText.parse("{\"spec\": {\"containers\": [{\"name\": \"a\"}]}}");
    protected final JsonNode after = JsonText.parse("{\"spec\": {\"containers\": [{\"name\": \"b\"}]}}");

    protected final VersionConverter cacheConverter = VersionConverter.RELABEL;
    protected final Defaulter cacheDefaulter = (object, mode) -> {};
    protected final AdmissionPlugin sidecarInjector = new AdmissionPlugin.Mutating() {
        @Override
        public String name() {
            return "sidecar-injector";
        }

        @Override
        public void mutate(Review review) {}
    };

    private final LineProtocol protocol = new LineProtocol(schemas);
    protected final Implementation myEngine =
            request -> protocol.answer(request.toString().getBytes(UTF_8));

    protected void store(JsonNode object) {
        assertThat(object.at("/status/observedGeneration").asInt()).isEqualTo(9);
    }

    private static JsonNode example(String name) {
        try {
            return new ManifestReader(warning -> {})
                    .read(Path.of("examples", name))
                    .get(0)
                    .value();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
