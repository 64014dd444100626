package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One server for all tests, and a client whose default namespace is {@code shop}. */
final class Cluster {
    static final KubernetesSerialization MODELS = new KubernetesSerialization();
    static final KubernetesClient CLIENT = start();

    static {
        apply(model("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"), "test");
        install(Fabric8Schemas.crd(Widget.class));
    }

    private Cluster() {}

    private static KubernetesClient start() {
        try {
            Config config = Config.fromKubeconfig(ApplyServer.builder().start().kubeconfig());
            config.setNamespace("shop");
            config.setRequestRetryBackoffLimit(0);
            return new KubernetesClientBuilder().withConfig(config).build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void install(ObjectNode crd) {
        apply(MODELS.unmarshal(crd.toString(), CustomResourceDefinition.class), "test");
    }

    static <T extends HasMetadata> T apply(T config, String manager) {
        return CLIENT.resource(config).fieldManager(manager).forceConflicts().serverSideApply();
    }

    static HasMetadata model(String yaml) {
        return MODELS.unmarshal("---\n" + yaml);
    }

    static <T> T model(String yaml, Class<T> type) {
        return MODELS.unmarshal("---\n" + yaml, type);
    }

    static Deployment deployment(String name, String container) {
        return model("""
                metadata: {name: %s}
                spec:
                  selector: {matchLabels: {app: web}}
                  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, %s}]}}
                """.formatted(name, container), Deployment.class);
    }
}
