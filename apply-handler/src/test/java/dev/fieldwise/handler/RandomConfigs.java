package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Configs from few choices, so that managers overlap. They lean towards what a server drops, defaults or spells otherwise. */
record RandomConfigs(Random random) {
    /** The collections of the kinds, in the default namespace. */
    static final Map<String, String> COLLECTIONS = new TreeMap<>(Map.of(
            "Deployment", "/apis/apps/v1/namespaces/default/deployments/",
            "NetworkPolicy", "/apis/networking.k8s.io/v1/namespaces/default/networkpolicies/",
            "Pod", "/api/v1/namespaces/default/pods/",
            "Secret", "/api/v1/namespaces/default/secrets/",
            "Service", "/api/v1/namespaces/default/services/",
            "Widget", "/apis/example.com/v1/namespaces/default/widgets/"));

    ObjectNode of(String kind, String name) {
        String apiVersion = COLLECTIONS.get(kind).replaceFirst("/apis?/(.*)/namespaces.*", "$1");
        return Manifests.yaml("{apiVersion: %s, kind: %s, metadata: {name: %s, %s}, %s}"
                .formatted(apiVersion, kind, name, maybe("labels: {a: b}", "labels: {}"), content(kind)));
    }

    private String content(String kind) {
        return switch (kind) {
            case "Deployment" ->
                "spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: " + podSpec()
                        + "}, " + maybe("replicas: 1", "replicas: 2") + maybe("minReadySeconds: 0", "strategy: {}")
                        + "}";
            case "NetworkPolicy" ->
                "spec: {podSelector: {}, " + maybe("ingress: []", "ingress: [{ports: [{port: 80}]}]") + "}";
            case "Pod" ->
                "spec: {containers: [{name: app, image: '" + one("a:1", "a:2") + "'}], " + maybe("tolerations: []")
                        + "}";
            case "Secret" -> maybe("stringData: {a: x}", "stringData: {a: z}") + maybe("data: {a: eA==}", "data: {}");
            case "Service" ->
                "spec: {ports: [{port: 80, " + maybe("targetPort: 80", "nodePort: 0") + "}], " + maybe("type: NodePort")
                        + maybe("clusterIP: ''", "sessionAffinity: ClientIP") + "}";
            default ->
                "spec: {" + maybe("tags: [a, b]", "tags: [b, a]", "tags: []") + maybe("ports: [{port: 80}]") + "}";
        };
    }

    private String podSpec() {
        return "{containers: [{name: app, image: 'a:1', "
                + maybe("env: [{name: A, value: ''}]", "env: [{name: A}, {name: B}]")
                + maybe("ports: [{containerPort: 443}, {containerPort: 80}]")
                + maybe("resources: {limits: {cpu: '0.5'}}", "resources: {limits: {cpu: 500m}}")
                + "}], "
                + maybe("hostnameOverride: one", "hostnameOverride: two")
                + maybe("volumes: [{name: v, image: {reference: 'v:1'}}]", "volumes: [{name: v}]")
                + "}";
    }

    /** One of these members, or half the time none. */
    private String maybe(String... members) {
        return random.nextBoolean() ? "" : one(members) + ", ";
    }

    private String one(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
