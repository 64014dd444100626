package dev.fieldwise.fabric8;

import static dev.fieldwise.fabric8.Cluster.CLIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterKindsTest {
    private static final String APPS = "/openapi/v3/apis/apps/v1";

    private final List<String> requests = new ArrayList<>();
    private long nanos;
    private String hash = "A";

    @Test
    void fetchesAGroupOnFirstUseAndAgainOnlyWhenItsHashChanges() {
        Schemas schemas = schemas(this::hashed);
        ApplyHandler.of(schemas);
        assertThat(requests).isEmpty();

        Kind first = schemas.find("apps/v1", "Deployment").orElseThrow();
        schemas.find("apps/v1", "StatefulSet");
        assertThat(requests).containsExactly("/openapi/v3", APPS + "?hash=A");

        nanos += Duration.ofSeconds(10).toNanos();
        assertThat(schemas.find("apps/v1", "Deployment")).containsSame(first);
        hash = "B";
        nanos += Duration.ofSeconds(10).toNanos();
        assertThat(schemas.find("apps/v1", "Deployment").orElseThrow()).isNotSameAs(first);
        assertThat(requests.subList(2, 5)).containsExactly("/openapi/v3", "/openapi/v3", APPS + "?hash=B");
    }

    @Test
    void prefersAnAddedKindAndFallsBackToABundledOne() {
        Schemas schemas = schemas(this::hashed).with(Fabric8Schemas.crd(Widget.class));
        assertThat(schemas.find("example.com/v1", "Widget")).isPresent();
        assertThat(requests).isEmpty();
        assertThat(schemas.find("v1", "Pod")).isEqualTo(Schemas.kubernetes().find("v1", "Pod"));
    }

    @Test
    void explainsAFailureAndTriesAgain() {
        Schemas schemas = schemas(path -> {
            if (requests.size() == 2) {
                throw new KubernetesClientException("no", 403, null);
            }
            return hashed(path);
        });
        assertThatThrownBy(() -> schemas.find("apps/v1", "Deployment"))
                .isInstanceOf(KubernetesClientException.class)
                .hasMessageContainingAll(APPS, "forbidden");
        assertThat(schemas.find("apps/v1", "Deployment")).isPresent();
        assertThat(requests).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({", not found", "<html>, not JSON", "{}, lists no paths"})
    void explainsAnOddAnswer(String body, String message) {
        assertThatThrownBy(() -> schemas(path -> body).find("v1", "Pod")).hasMessageContaining(message);
    }

    @Test
    void findsALaterCrdAndFollowsItsChanges() throws IOException {
        Schemas schemas = schemas(CLIENT::raw);
        Fabric8Handler handler = Fabric8Handler.of(CLIENT, schemas);
        assertThat(schemas.find("later.example.com/v1", "Widget")).isEmpty();

        String crd = Fabric8Schemas.crd(Widget.class).toString().replace("example.com", "later.example.com");
        Cluster.install((ObjectNode) new ObjectMapper().readTree(crd));
        GenericKubernetesResource config = Cluster.model(
                "{apiVersion: later.example.com/v1, kind: Widget, metadata: {name: w}, spec: {selector: {a: b}}}",
                GenericKubernetesResource.class);
        GenericKubernetesResource live = Cluster.apply(config, "me");
        assertThat(handler.preview(live, config, "me").needsApply()).isFalse();

        Cluster.install((ObjectNode) new ObjectMapper().readTree(crd.replace("\"atomic\"", "\"granular\"")));
        nanos += Duration.ofSeconds(10).toNanos();
        assertThat(handler.preview(live, config, "me").changesOwnership()).isTrue();
    }

    @Test
    void keepsAFieldThatOnlyANewerClusterHas() throws IOException {
        JsonNode newer = new ObjectMapper().readTree(CLIENT.raw(APPS));
        newer.withObject("/components/schemas/io.k8s.api.core.v1.PodSpec/properties/novelty")
                .put("type", "string");
        Fabric8Handler handler =
                Fabric8Handler.of(CLIENT, schemas(path -> path.startsWith(APPS) ? newer.toString() : hashed(path)));
        Deployment config = Cluster.deployment("newer", "image: a");
        Deployment before = handler.forceApply(null, config, "me").object();
        config.getSpec().getTemplate().getSpec().setAdditionalProperty("novelty", "x");

        assertThat(handler.preview(before, config, "me").fields())
                .containsExactly(FieldPath.of("spec", "template", "spec", "novelty"));
        Deployment after = handler.forceApply(before, config, "me").object();
        assertThat(after.getSpec().getTemplate().getSpec().getAdditionalProperties())
                .containsEntry("novelty", "x");
        assertThat(handler.preview(after, config, "me").changesContent()).isFalse();
    }

    private Schemas schemas(Function<String, String> cluster) {
        Function<String, String> counted = path -> {
            requests.add(path);
            return cluster.apply(path);
        };
        return new ClusterKinds(counted, Schemas.kubernetes(), Duration.ofSeconds(10), () -> nanos).schemas();
    }

    private String hashed(String path) {
        return path.startsWith(APPS)
                ? CLIENT.raw(APPS)
                : "{\"paths\": {\"apis/apps\": {}, \"apis/batch/v1\": {}, \"apis/apps/v1\": {\"serverRelativeURL\": \""
                        + APPS + "?hash=" + hash + "\"}}}";
    }
}
