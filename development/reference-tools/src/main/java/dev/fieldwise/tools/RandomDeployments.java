package dev.fieldwise.tools;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.yaml.ManifestReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Deployments with maps, a set, keyed lists, atomic values, quantities and defaults, from so few values that writers collide. */
final class RandomDeployments {
    private final Random random;
    private final String name;

    RandomDeployments(Random random, String name) {
        this.random = random;
        this.name = name;
    }

    ObjectNode config() {
        String metadata = some(
                "labels: {" + some(text("team"), text("tier")) + "}",
                "finalizers: [" + some("example.com/a", "example.com/b") + "]");
        String spec = some(
                "replicas: " + one("1", "2", "7"),
                "paused: " + one("true", "false"),
                "minReadySeconds: " + one("0", "5"));
        String yaml =
                "{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, %s}, spec: {selector: {matchLabels: {app: a}}, %s,"
                        + " template: {metadata: {labels: {app: a}}, spec: {nodeSelector: {%s}, containers: [%s]}}}}";
        String text = yaml.formatted(name, metadata, spec, text("zone"), some(container("app"), container("proxy")));
        return (ObjectNode) new ManifestReader(System.err::println)
                .read("random", text)
                .get(0)
                .value();
    }

    /** The next revision of a config: the same, or with one part of another. */
    ObjectNode revised(ObjectNode config) {
        ObjectNode next = config.deepCopy();
        JsonPointer part = JsonPointer.compile(
                one("/kind", "/metadata", "/spec/replicas", "/spec/template/spec/containers", "/spec"));
        Members.copy(part.last().getMatchingProperty(), config().at(part.head()), next.withObject(part.head()));
        return next;
    }

    private String container(String container) {
        String more = some(
                "env: [" + some("{name: A, " + text("value") + "}", "{name: B, " + text("value") + "}") + "]",
                "args: [" + some("-v", "-q") + "]",
                "ports: [" + some("{containerPort: 80}", "{containerPort: 53, protocol: UDP}") + "]",
                "resources: {limits: {cpu: " + one("0.5", "500m", "1") + "}}");
        return "{name: %s, image: 'i:%s', %s}".formatted(container, one("1", "2"), more);
    }

    private String text(String key) {
        return key + ": " + one("p", "q");
    }

    private String one(String... options) {
        return options[random.nextInt(options.length)];
    }

    private String some(String... parts) {
        List<String> shuffled = new ArrayList<>(List.of(parts));
        Collections.shuffle(shuffled, random);
        return String.join(", ", shuffled.subList(0, 1 + random.nextInt(parts.length)));
    }
}
