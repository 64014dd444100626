package dev.fieldwise.cli;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;

/** Rehearses an apply while picocli reads the arguments. That loads the bundled tables, and the schema of pods, on a second core. */
record Preloading(List<String> arguments) implements Runnable {
    private static final String SAMPLE = """
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}, "spec": {"selector": {"matchLabels": {"a": "a"}},
             "template": {"metadata": {"labels": {"a": "a"}}, "spec": {"containers": [{"name": "a", "image": "a"}]}}}}
            """;

    static void startFor(List<String> arguments) {
        if (Runtime.getRuntime().availableProcessors() > 1 && readsObjects(arguments)) {
            Thread thread = new Thread(new Preloading(arguments));
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static boolean readsObjects(List<String> arguments) {
        return Subcommand.calledBy(arguments).orElse(Subcommand.COMPLETION) != Subcommand.COMPLETION
                && !arguments.contains("--help")
                && !arguments.contains("-h");
    }

    @Override
    public void run() {
        WriteResult result =
                ApplyHandler.of(chosenKinds()).write(null, WriteRequest.apply(JsonText.parse(SAMPLE), "a"));
        ManifestWriter.yaml(List.of(((WriteResult.Written) result).object()));
    }

    private Schemas chosenKinds() {
        for (int index = 0; index < arguments.size(); index++) {
            String[] flag = arguments.get(index).split("=", 2);
            if (flag[0].equals("--kubernetes-version") && (flag.length == 2 || index + 1 < arguments.size())) {
                try {
                    return Schemas.kubernetes((flag.length == 2 ? flag[1] : arguments.get(index + 1)).split(",", 2)[0]);
                } catch (IllegalArgumentException noRelease) {
                    // The command says so.
                }
            }
        }
        return Schemas.kubernetes();
    }
}
