package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.vectors.Scenario;
import java.util.List;

/** Stores the objects of a step's {@code cluster}, with a scenario's own namespace in place of {@code default}. */
record OtherObjects(Cluster cluster, Footprint footprint, String namespace) {
    private static final String APPLY = "?fieldManager=set-up&force=true";

    /** Whether it stores something that other scenarios would see, such as a policy or a default class. */
    static boolean reachBeyondNamespace(Scenario scenario, Cluster cluster) {
        for (JsonNode object :
                scenario.steps().get(scenario.steps().size() - 1).request().path("cluster")) {
            Target target = Target.of(object);
            boolean isNamespaced = cluster.resource(target.apiVersion(), target.kind())
                    .filter(resource -> resource.path("namespaced").asBoolean())
                    .isPresent();
            if (!isOwnNamespace(target) && !(isNamespaced && isInOwnNamespace(target))) {
                return true;
            }
        }
        return false;
    }

    void store(JsonNode wanted) {
        Target target = Target.of(wanted);
        if (target.kind().equals("CustomResourceDefinition")) {
            footprint.install(wanted);
            return;
        }
        JsonNode resource = cluster.awaitResource(target.apiVersion(), target.kind(), footprint.hasCrds());
        boolean isNamespaced = resource.path("namespaced").asBoolean();
        boolean isOwn = isNamespaced && isInOwnNamespace(target);
        String name = isOwnNamespace(target) ? namespace : target.name();
        String home = isOwn ? namespace : target.namespace();

        ObjectNode body = wanted.deepCopy();
        body.withObjectProperty("metadata").put("name", name);
        for (String holder : List.of("/metadata", "/spec/paramRef")) {
            if (body.at(holder) instanceof ObjectNode place
                    && place.path("namespace").asText().equals("default")) {
                place.put("namespace", namespace);
            }
        }
        String path = Cluster.collection(target.apiVersion(), resource, home) + "/" + Cluster.encode(name);
        footprint.claimOther(path, !isOwn && !isOwnNamespace(target));
        cluster.send("PATCH", path + APPLY, Cluster.APPLY, body).required("storing " + target);
        if (target.kind().equals("ResourceQuota") && body.has("status")) {
            cluster.send("PATCH", path + "/status" + APPLY, Cluster.APPLY, body)
                    .required("storing the status of " + target);
        }
    }

    private static boolean isOwnNamespace(Target target) {
        return target.apiVersion().equals("v1")
                && target.kind().equals("Namespace")
                && target.name().equals("default");
    }

    private static boolean isInOwnNamespace(Target target) {
        return target.namespace().matches("|default");
    }
}
