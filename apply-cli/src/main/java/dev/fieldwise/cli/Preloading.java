package dev.fieldwise.cli;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;

/** Rehearses an apply while picocli reads the arguments. That loads the bundled tables, and the schema of pods, on a second core. */
final class Preloading implements Runnable {
    private static final String SAMPLE = """
            {"apiVersion": "v1", "kind": "PodTemplate", "metadata": {"name": "a"}, "template": {"spec": {"containers": [{"name": "a", "image": "a"}]}}}
            """;

    private Preloading() {}

    static void start() {
        Thread thread = new Thread(new Preloading());
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        WriteResult result =
                ApplyHandler.of(Schemas.kubernetes()).write(null, WriteRequest.apply(JsonText.parse(SAMPLE), "a"));
        ManifestWriter.yaml(List.of(((WriteResult.Written) result).object()));
    }
}
