package dev.fieldwise.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Times each command that reads files on 100 Deployments, and on ten times as many. */
final class GrowthReport {
    private static final int ROUNDS = 3;

    /** The exit code, a mark of its output, and the line, in which @ stands for the size. */
    private static final String COMMANDS = """
            0 | checked @ objects | fieldwise validate base@.yaml
            0 | web:2 | fieldwise apply -f ours@.yaml --live live@.yaml --field-manager a
            1 | web:2 | fieldwise diff -f ours@.yaml --live live@.yaml --field-manager a
            1 | web:2 | fieldwise diff base@.yaml ours@.yaml
            0 | edited | fieldwise merge base@.yaml ours@.yaml theirs@.yaml
            0 | edited | git merge-file -p ours@.yaml base@.yaml theirs@.yaml
            0 | web:1 | fieldwise blame live@.yaml
            0 | web:1 | fieldwise extract live@.yaml --field-manager a
            0 | manager: b | fieldwise transfer live@.yaml --from a --to b
            0 | 0 objects of @ | fieldwise leftovers --live live@.yaml --to a
            0 | patched | kubectl label --local -f base@.yaml a=patched -o yaml
            """;

    private static final String SMALL = """
            ---
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web-%d, namespace: default, labels: {app: web, team: shop}}
            spec:
              replicas: 2
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec:
                  containers:
                  - name: app
                    image: "web:1"
                    ports: [{containerPort: 8080, name: http}]
                    env: [{name: A, value: a}, {name: B, value: b}, {name: C, value: c}]
                    resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {memory: 256Mi}}
                    readinessProbe: {httpGet: {path: /healthz, port: http}}
            """;

    private GrowthReport() {}

    static Table run() throws Exception {
        for (int size : List.of(100, 1000)) {
            String base = Script.deployments(size, "web:1");
            Script.write("base" + size + ".yaml", base);
            Script.write("ours" + size + ".yaml", Script.deployments(size, "web:2"));
            Script.write(
                    "theirs" + size + ".yaml",
                    base.replace("\nspec:\n", "\nspec:\n  # edited\n  minReadySeconds: 1\n"));
            Script.once("fieldwise apply -f base@.yaml --field-manager a >live@.yaml".replace("@", "" + size));
        }
        Table table = new Table("command", "100 objects", "1,000 objects", "growth", "peak memory");
        for (String command : COMMANDS.lines().toList()) {
            Script small = scriptOf(command.replace("@", "100"));
            Script large = scriptOf(command.replace("@", "1000"));
            Script.run(ROUNDS, small, large);
            table.row(
                    "`" + command.split(" \\| ", 3)[2].replace("@", "") + "`",
                    small.time(),
                    large.time(),
                    "%.1f".formatted(large.time().value() / small.time().value()),
                    small.memory() + ", " + large.memory());
        }
        Script heap = inSmallHeap();
        Script.run(1, heap);
        table.row(
                "`diff -f` of 3,000 small Deployments that all conflict, in a heap of 256 MB",
                "",
                heap.time(),
                "",
                heap.memory());
        return table;
    }

    private static Script inSmallHeap() throws Exception {
        String all = IntStream.range(0, 3000).mapToObj(SMALL::formatted).collect(joining());
        Script.write("old.yaml", all);
        Script.write("new.yaml", all.replace("web:1", "web:2"));
        Script.once("fieldwise apply -f old.yaml --field-manager a >stored.yaml");
        return Script.of(3, "web-2999", "env JAVA_OPTS=-Xmx256m fieldwise diff -f new.yaml --live stored.yaml");
    }

    private static Script scriptOf(String command) throws IOException {
        String[] parts = command.split(" \\| ", 3);
        return Script.of(Integer.parseInt(parts[0]), parts[1], parts[2]);
    }
}
