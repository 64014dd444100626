package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Rehearses an apply, or the compiling of a rule, while picocli reads the arguments. That loads what they take on a second core. */
record Preloading(List<String> arguments) implements Runnable {
    private static final String SAMPLE = """
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}, "spec": {"selector": {"matchLabels": {"a": "a"}},
             "template": {"metadata": {"labels": {"a": "a"}}, "spec": {"containers": [{"name": "a", "image": "a"}]}}}}
            """;

    /** A merge seldom does. */
    private static final Set<Subcommand> RUN_RULES =
            EnumSet.of(Subcommand.APPLY, Subcommand.DIFF, Subcommand.VALIDATE, Subcommand.LINT);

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
        boolean hasRules =
                Subcommand.calledBy(arguments).filter(RUN_RULES::contains).isPresent()
                        && arguments.stream().anyMatch(Preloading::namesFileWithRules);
        if (hasRules) {
            // That takes as long as all the rest of a small command, which the main thread has loaded by then.
            Cel.rules().ifPresent(RuleCompiler::rehearse);
        } else {
            rehearseApply();
        }
    }

    private void rehearseApply() {
        WriteResult result =
                ApplyHandler.of(chosenKinds()).write(null, WriteRequest.apply(JsonText.parse(SAMPLE), "a"));
        ManifestWriter.yaml(List.of(((WriteResult.Written) result).object()));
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
