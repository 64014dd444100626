package com.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.fabric8.Fabric8Handler;
import dev.fieldwise.junit.WithApplyServer;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.GenericKubernetesResourceBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import org.junit.jupiter.api.Test;

@WithApplyServer(crdFiles = "../gadget-crd.yaml")
class GadgetTest {
    @Test
    void theRuleDecides(KubernetesClient client) {
        GenericKubernetesResource live =
                client.resource(gadget("5m")).fieldManager("ci").serverSideApply();

        assertThat(Fabric8Handler.of(client).extract(live, "ci").getAdditionalProperties())
                .containsEntry("lifetime", "5m");
        assertThatThrownBy(
                        () -> client.resource(gadget("2h")).fieldManager("ci").serverSideApply())
                .hasMessageContaining("a gadget lasts under an hour");
    }

    private static GenericKubernetesResource gadget(String lifetime) {
        return new GenericKubernetesResourceBuilder()
                .withApiVersion("example.com/v1")
                .withKind("Gadget")
                .withNewMetadata()
                .withName("a")
                .endMetadata()
                .addToAdditionalProperties("lifetime", lifetime)
                .build();
    }
}
