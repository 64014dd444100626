package com.example;

import static dev.fieldwise.junit.ApplyServerAssert.assertThatServer;

import dev.fieldwise.example.Greeting;
import dev.fieldwise.example.GreetingReconciler;
import dev.fieldwise.junit.WithApplyServer;
import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.javaoperatorsdk.operator.junit.LocallyRunOperatorExtension;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@WithApplyServer
class GreetingTest {
    static KubernetesClient client;

    @RegisterExtension
    final LocallyRunOperatorExtension sdk = LocallyRunOperatorExtension.builder()
            .withKubernetesClient(client)
            .withReconciler(new GreetingReconciler())
            .build();

    @Test
    void comesToRest(ApplyServer server) {
        Greeting greeting = new Greeting();
        greeting.setMetadata(new ObjectMetaBuilder().withName("hello").build());
        greeting.setSpec(new Greeting.Spec(List.of(new Greeting.Guest("Ada"))));

        assertThatServer(server).writesNothingOnSecondReconcile(sdk.getOperator(), sdk.create(greeting));
    }
}
