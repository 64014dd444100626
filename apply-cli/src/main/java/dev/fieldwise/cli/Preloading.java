package dev.fieldwise.cli;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;

/** Loads the bundled tables, and the schema of pods that most manifests hold, while picocli reads the arguments. */
final class Preloading implements Runnable {
    private static final String SAMPLE = """
            {"apiVersion": "v1", "kind": "PodTemplate", "metadata": {"name": "a"}, "template": {"spec": {"containers": [{"name": "a"}]}}}
            """;

    private Preloading() {}

    static void start() {
        Thread thread = new Thread(new Preloading());
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        ApplyHandler.of(Schemas.kubernetes()).validate(JsonText.parse(SAMPLE));
    }
}
