package dev.fieldwise.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.ManifestReader;
import java.util.stream.IntStream;

/** A StatefulSet, a CRD and a custom resource, each of which has so many parts. A change gives the first part a new image. */
record Workload(int parts) {
    private static final String STATEFUL_SET = """
            apiVersion: apps/v1
            kind: StatefulSet
            metadata: {name: db, namespace: shop, labels: {app: db}}
            spec:
              serviceName: db
              selector: {matchLabels: {app: db}}
              template:
                metadata: {labels: {app: db}}
                spec:
                  containers:
            """;
    private static final String CONTAINER = """
                  - name: shard-@
                    image: db:1
                    command: [db, --shard=@]
                    ports: [{name: sql-@, containerPort: 1@}]
                    env: [{name: SHARD, value: "@"}, {name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}]
                    resources: {requests: {cpu: 500m, memory: 1Gi}}
                    startupProbe: {tcpSocket: {port: sql-@}, failureThreshold: 30}
                    securityContext: {capabilities: {drop: [ALL]}}
            """;
    private static final String CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: fleets.example.com}
            spec:
              group: example.com
              names: {kind: Fleet, plural: fleets}
              scope: Cluster
              versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
            """;
    private static final String PROPERTY = """
                      pool@:
                        type: object
                        x-kubernetes-validations: [{rule: "self.least <= self.most + @"}]
                        properties:
                          image: {type: string, pattern: "^[a-z]+:[0-9]+$"}
                          least: {type: integer, default: 1}
                          most: {type: integer, minimum: 1}
                          zones: {type: array, x-kubernetes-list-type: set, items: {type: string}}
            """;
    private static final String FLEET = "apiVersion: example.com/v1\nkind: Fleet\nmetadata: {name: db}\n";
    private static final String POOL = "pool@: {image: db:1, most: 3, zones: [a, b]}\n";

    JsonNode statefulSet(String image) {
        return of(STATEFUL_SET, CONTAINER, image);
    }

    JsonNode crd() {
        return of(CRD, PROPERTY, "");
    }

    JsonNode fleet(String image) {
        return of(FLEET, POOL, image);
    }

    private JsonNode of(String head, String part, String image) {
        String text = IntStream.range(0, parts)
                .mapToObj(index -> part.replace("@", "" + index))
                .collect(joining("", head, ""));
        return new ManifestReader(warning -> {})
                .values("", text.replaceFirst("db:1", image))
                .get(0);
    }
}
