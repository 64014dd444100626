package dev.fieldwise.cli.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The kubectl on the PATH, pointed at one server. */
record Kubectl(Path kubeconfig, Duration patience) {
    /** Its own failures count as 400. */
    Response apply(JsonNode input, String namespace, String manager, boolean overwrite) {
        List<String> command =
                new ArrayList<>(List.of("kubectl", "--kubeconfig=" + kubeconfig, "apply", "--filename=-"));
        command.addAll(List.of("--namespace=" + namespace, "--field-manager=" + manager, "--overwrite=" + overwrite));
        try {
            Process kubectl = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            CompletableFuture.delayedExecutor(patience.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(kubectl::destroyForcibly);
            try (OutputStream manifest = kubectl.getOutputStream()) {
                manifest.write(input.toString().getBytes(UTF_8));
            }
            String complaint = new String(kubectl.getErrorStream().readAllBytes(), UTF_8).strip();
            if (kubectl.waitFor() > 1) {
                throw new Breakdown("kubectl crashed, or gave no answer within " + patience.toSeconds() + " s");
            }
            return Response.saying(
                    kubectl.exitValue() == 0 ? 200 : 400, complaint.substring(complaint.lastIndexOf('\n') + 1));
        } catch (IOException e) {
            throw new Breakdown("client-apply needs kubectl on the PATH: " + e.getMessage());
        } catch (InterruptedException e) {
            throw Breakdown.interrupted();
        }
    }
}
