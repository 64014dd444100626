package dev.fieldwise.example;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;

/** The ConfigMap of a Greeting. The SDK applies it server-side whenever its managedFields show that it has drifted. */
public final class GreetingConfigMap extends CRUDKubernetesDependentResource<ConfigMap, Greeting> {
    @Override
    protected ConfigMap desired(Greeting greeting, Context<Greeting> context) {
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withName(greeting.getMetadata().getName())
                .withNamespace(greeting.getMetadata().getNamespace())
                .endMetadata()
                .addToData("text", "Hello, " + greeting.getSpec().name())
                .build();
    }
}
