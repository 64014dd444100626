package dev.fieldwise.cli.internal.apply;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.ObjectOutput;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise apply}. It prints every object or none. */
@Command(
        name = "apply",
        sortOptions = false,
        sortSynopsis = false,
        description = "Apply manifests to live objects, and print what the cluster would store.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise apply -f web.yaml > live.yaml",
            "  kubectl get deployment web -o yaml --show-managed-fields |",
            "    fieldwise apply -f web.yaml --live - --field-manager ci"
        })
public final class ApplyCommand implements Callable<Integer> {
    @Mixin
    ApplyInputs inputs = new ApplyInputs();

    @Option(
            names = "--print-intent",
            description =
                    "In three-way mode, print the configs to send with 'kubectl apply --server-side', and not the results.")
    boolean printIntent;

    @Mixin
    ObjectOutput output = new ObjectOutput();

    @Mixin
    Secrets secrets = new Secrets();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public ApplyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        inputs.flags.allow("--print-intent", printIntent, ApplyFlags.Mode.THREE_WAY);
        Outlook outlook = inputs.run(console, schemaOptions, Optional.empty());
        BadInputException.throwIfAny(outlook.unknown().entrySet().stream()
                .map(object -> object.getKey() + ": " + object.getValue())
                .toList());
        outlook.notes().forEach(console::warn);
        outlook.caveats().forEach((target, caveat) -> console.warn(target + ": " + caveat));
        ApplyRun run = outlook.run();
        int exitCode = new FailureReport(console, run.catalog(), secrets).report(run.attempts());
        if (exitCode != ExitCode.DONE) {
            return exitCode;
        }
        List<JsonNode> objects = new ArrayList<>();
        for (Attempt attempt : run.attempts()) {
            WriteResult.Written written = requireNonNull(attempt.written());
            Intent intent = written.intent();
            if (intent != null) {
                Mask mask = attempt.sent().mask(run.catalog());
                intent.yielded()
                        .forEach(path -> console.report("yielded: " + attempt.target() + ": " + mask.over(path)));
            }
            JsonNode object = printIntent ? requireNonNull(intent).config() : written.object();
            objects.add(
                    inputs.clusterFlags.isOn()
                            ? secrets.fromCluster(
                                    object,
                                    attempt.sent().config().value(),
                                    run.catalog().schemas(),
                                    console)
                            : object);
        }
        output.print(console, objects);
        return exitCode;
    }
}
