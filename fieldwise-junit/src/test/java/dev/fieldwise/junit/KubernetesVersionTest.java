package dev.fieldwise.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.client.KubernetesClient;
import org.junit.jupiter.api.Test;

@WithApplyServer(kubernetesVersion = "1.32", reset = false)
class KubernetesVersionTest {
    @Test
    void theAnnotationChoosesTheRelease(KubernetesClient client) {
        assertThat(client.getKubernetesVersion().getMinor()).isEqualTo("32");
    }
}
