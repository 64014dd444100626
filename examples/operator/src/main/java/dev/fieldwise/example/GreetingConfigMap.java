package dev.fieldwise.example;

import dev.fieldwise.fabric8.FieldwiseMatcher;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.BooleanWithUndefined;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.KubernetesDependent;
import java.util.List;

/** The ConfigMap of a Greeting. The SDK applies it unless the matcher is certain that this would change nothing. */
@KubernetesDependent(matcher = FieldwiseMatcher.class, useSSA = BooleanWithUndefined.TRUE)
public final class GreetingConfigMap extends CRUDKubernetesDependentResource<ConfigMap, Greeting> {
    @Override
    protected ConfigMap desired(Greeting greeting, Context<Greeting> context) {
        List<String> names =
                greeting.getSpec().guests().stream().map(Greeting.Guest::name).toList();
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withName(greeting.getMetadata().getName())
                .withNamespace(greeting.getMetadata().getNamespace())
                .endMetadata()
                .addToData("text", "Hello, " + String.join(" and ", names))
                .build();
    }
}
