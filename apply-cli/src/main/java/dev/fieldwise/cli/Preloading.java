package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Rehearses an apply while picocli reads the arguments. That loads the bundled tables, and the schema of pods, on a second core. */
record Preloading(List<String> arguments) implements Runnable {
    private static final String SAMPLE = """
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}, "spec": {"selector": {"matchLabels": {"a": "a"}},
             "template": {"metadata": {"labels": {"a": "a"}}, "spec": {"containers": [{"name": "a", "image": "a"}]}}}}
            """;

    private static final String CRD = """
            {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "as.a.b"},
             "spec": {"group": "a.b", "scope": "Cluster", "names": {"kind": "A", "plural": "as"}, "versions": [{"name": "v1", "served": true, "storage": true,
               "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-validations": [{"rule": "['a'].all(a, a.matches('a') && has(self.kind))"}]}}}]}}
            """;
    private static final String CUSTOM =
            "{\"apiVersion\": \"a.b/v1\", \"kind\": \"A\", \"metadata\": {\"name\": \"a\"}}";
    private static final Set<Subcommand> RUN_RULES =
            EnumSet.of(Subcommand.APPLY, Subcommand.DIFF, Subcommand.VALIDATE, Subcommand.LINT, Subcommand.MERGE);
    private static final int SMALLEST_CRD = 10_000;
    private static final int LOOKED_AT = 1 << 20;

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
        loadCelIfNeeded();
        WriteResult result =
                ApplyHandler.of(chosenKinds()).write(null, WriteRequest.apply(JsonText.parse(SAMPLE), "a"));
        ManifestWriter.yaml(List.of(((WriteResult.Written) result).object()));
    }

    /** Loading CEL takes as long as all the rest of a small command, so that starts while the main thread still parses the CRD. */
    private void loadCelIfNeeded() {
        if (Subcommand.calledBy(arguments).filter(RUN_RULES::contains).isPresent()
                && arguments.stream().anyMatch(Preloading::namesFileWithRules)) {
            ApplyHandler.of(Schemas.kubernetes().with(JsonText.parse(CRD)))
                    .write(null, WriteRequest.apply(JsonText.parse(CUSTOM), "a"));
        }
    }

    private static boolean namesFileWithRules(String argument) {
        File file = new File(argument.substring(argument.indexOf('=') + 1));
        if (!file.isFile() || file.length() < SMALLEST_CRD || argument.startsWith("/dev/")) {
            return false;
        }
        try (InputStream bytes = new FileInputStream(file)) {
            return new String(bytes.readNBytes(LOOKED_AT), ISO_8859_1).contains("x-kubernetes-validations");
        } catch (IOException reportedByTheCommand) {
            return false;
        }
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
