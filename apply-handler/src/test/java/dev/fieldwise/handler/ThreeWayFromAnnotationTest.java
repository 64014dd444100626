package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A three-way apply to an object that plain {@code kubectl apply} has kept so far. */
class ThreeWayFromAnnotationTest {
    private final JsonNode created = write(
                    null,
                    WriteRequest.of(
                            Verb.CLIENT_APPLY,
                            web("tty: true, livenessProbe: {tcpSocket: {port: 1}}", "replicas: 2"),
                            "kubectl-client-side-apply"))
            .object();
    private final JsonNode live = write(
                    created,
                    WriteRequest.of(Verb.MERGE_PATCH, yaml("spec: {replicas: 7}"), "autoscaler")
                            .through(Subresource.SCALE))
            .object();

    @Test
    void adoptsChangesDropsYieldsAndRefreshes() {
        JsonNode config = yaml(web("", "replicas: 2").toString().replace("web:1", "web:2"));
        WriteResult.Written written = write(live, WriteRequest.of(Verb.THREE_WAY, config, "me"));

        JsonNode container = written.object().at("/spec/template/spec/containers/0");
        assertThat(container.path("image").asText()).isEqualTo("web:2");
        assertThat(List.of(container.has("tty"), container.has("livenessProbe")))
                .containsOnly(false);
        assertThat(written.object().at("/spec/replicas").asInt()).isEqualTo(7);
        assertThat(written.intent().yielded()).containsExactly(FieldPath.of("spec", "replicas"));
        assertThat(LastApplied.of(written.object())).contains((ObjectNode) config);
        assertThat(write(written.object(), WriteRequest.of(Verb.THREE_WAY, config, "me"))
                        .changed())
                .isFalse();
    }

    @Test
    void anAnnotationInAVersionThatIsGoneIsRefused() {
        JsonNode old = yaml(live.toString().replace("\\\"apps/v1\\\"", "\\\"extensions/v1beta1\\\""));

        assertThatThrownBy(() -> write(old, WriteRequest.of(Verb.THREE_WAY, web("", "replicas: 2"), "me")))
                .hasMessageContainingAll("the last-applied config", "no version extensions/v1beta1");
    }

    @Test
    void aConflictHasAllThreeValues() {
        WriteResult result =
                Manifests.HANDLER.write(live, WriteRequest.of(Verb.THREE_WAY, web("", "replicas: 3"), "me"));
        assertThat(((WriteResult.Conflicted) result).conflicts())
                .singleElement()
                .satisfies(conflict -> {
                    assertThat(conflict.owner().manager()).isEqualTo("autoscaler");
                    assertThat(List.of(conflict.lastApplied(), conflict.live(), conflict.applied()))
                            .map(JsonNode::asInt)
                            .containsExactly(2, 7, 3);
                });
    }
}
