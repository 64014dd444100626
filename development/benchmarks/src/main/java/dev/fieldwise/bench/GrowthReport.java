package dev.fieldwise.bench;

import java.io.IOException;
import java.util.List;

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
        return table;
    }

    private static Script scriptOf(String command) throws IOException {
        String[] parts = command.split(" \\| ", 3);
        return Script.of(Integer.parseInt(parts[0]), parts[1], parts[2]);
    }
}
