package dev.fieldwise.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.handler.Preview;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServedReleaseTest {
    @Test
    void aClientChoosesTheReleaseOfItsCluster() throws IOException {
        try (ApplyServer server = ApplyServer.builder()
                        .plainHttp()
                        .kubernetesVersion("1.33")
                        .start();
                KubernetesClient client = new KubernetesClientBuilder()
                        .withConfig(Config.fromKubeconfig(server.kubeconfig()))
                        .build()) {
            assertThat(Fabric8Schemas.of(client).kubernetesRelease()).isEqualTo("1.33");
            assertThat(Fabric8Schemas.ofAnswering(client).kubernetesRelease()).isEqualTo("1.33");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"gitVersion": "v1.32.9-eks-1"} | 1.32
            {"gitVersion": "v1.38.0+k3s1"}  | 1.38
            {"gitVersion": "v0.0.0-master"} | 1.34
            <html>                          | 1.34
                                            | 1.34
            """)
    void readsTheVersionOrAssumesTheDefault(String body, String release) {
        assertThat(ServedRelease.of(path -> body).requestedRelease()).isEqualTo(release);
    }

    @Test
    void throwsOnlyForACallerThatCanTryAgainAndOnlyIfThatMayHelp() {
        assertThatThrownBy(() -> ServedRelease.of(failing(503))).hasMessageContaining("/version");
        assertThat(ServedRelease.of(failing(403)).requestedRelease()).isEqualTo("1.34");
        assertThat(ServedRelease.orDefault(failing(503)).requestedRelease()).isEqualTo("1.34");
    }

    /** Before 1.34, the stored template has a null that the model drops. */
    @ParameterizedTest
    @ValueSource(strings = {"1.31", "1.33", "1.38"})
    void aRepeatedApplyChangesNothing(String release) {
        Fabric8Handler handler = Fabric8Handler.of(Schemas.kubernetes(release));
        Deployment config = Cluster.deployment("web", "image: a");
        Deployment live = handler.forceApply(null, config, "me").object();

        Preview preview = handler.preview(live, config, "me");

        assertThat(preview.needsApply()).isFalse();
        assertThat(preview.diagnostics().stream().map(Diagnostic::code).anyMatch(Code.UNKNOWN_RELEASE::equals))
                .isEqualTo(!release.equals("1.33"));
        assertThat(handler.forceApply(live, config, "me").changed()).isFalse();
        assertThat(handler.forceApply(live, Cluster.deployment("web", "image: b"), "me")
                        .changed())
                .isTrue();
    }

    private static Function<String, String> failing(int code) {
        return path -> {
            throw new KubernetesClientException("no", code, null);
        };
    }
}
