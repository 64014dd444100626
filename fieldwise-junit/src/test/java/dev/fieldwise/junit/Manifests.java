package dev.fieldwise.junit;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;

final class Manifests {
    private static final KubernetesSerialization YAML = new KubernetesSerialization();

    private Manifests() {}

    static ConfigMap map(String name, String key, String value) {
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withName(name)
                .endMetadata()
                .addToData(key, value)
                .build();
    }

    static HasMetadata of(String apiVersion, String kind, String name, String rest) {
        return YAML.unmarshal(
                "apiVersion: %s\nkind: %s\nmetadata: {name: %s}\n%s".formatted(apiVersion, kind, name, rest));
    }

    static HasMetadata deployment(String name, String replicas) {
        return of("apps/v1", "Deployment", name, """
                spec:
                  %s
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web}}
                    spec: {containers: [{name: app, image: web, args: [a], ports: [{containerPort: 80}]}]}
                """.formatted(replicas));
    }

    static HasMetadata service(String name, String clusterIp, int nodePort) {
        return of(
                "v1",
                "Service",
                name,
                "spec: {type: NodePort, clusterIP: %s, ports: [{port: 80, nodePort: %d}]}"
                        .formatted(clusterIp, nodePort));
    }
}
