package dev.fieldwise.example;

import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;

/** Once the ConfigMap is right, it says so in the Greeting's status. */
@Workflow(dependents = @Dependent(type = GreetingConfigMap.class))
public final class GreetingReconciler implements Reconciler<Greeting> {
    @Override
    public UpdateControl<Greeting> reconcile(Greeting greeting, Context<Greeting> context) {
        ObjectMeta metadata = greeting.getMetadata();
        Greeting.Status status = new Greeting.Status(metadata.getGeneration());
        if (status.equals(greeting.getStatus())) {
            return UpdateControl.noUpdate();
        }
        Greeting config = new Greeting();
        config.setMetadata(new ObjectMetaBuilder()
                .withName(metadata.getName())
                .withNamespace(metadata.getNamespace())
                .build());
        config.setStatus(status);
        return UpdateControl.patchStatus(config);
    }
}
