package dev.fieldwise.cli.internal.apply;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.FindingLog;
import dev.fieldwise.cli.internal.common.ObjectOutput;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.apply.ApplyMode;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlannedObject;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.objects.ConflictText;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.model.Code;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
    SecretsFlag secrets = new SecretsFlag();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public ApplyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        inputs.flags.allow("--print-intent", printIntent, ApplyMode.THREE_WAY);
        ApplyPlan plan = inputs.plan(console, schemaOptions);
        FindingLog.write(console, plan.findings());
        plan.objects().forEach(this::log);
        BadInputException.throwIfAny(Stream.concat(
                        plan.findings().stream(), plan.objects().stream().flatMap(object -> object.findings().stream()))
                .filter(finding -> finding.code() == Code.ENCRYPTED)
                .map(finding -> finding.position() + ": decrypt it first; 'fieldwise diff -f' can do without")
                .toList());
        Set<Status> statuses =
                plan.objects().stream().map(PlannedObject::status).collect(toSet());
        if (statuses.contains(Status.CONFLICTED)) {
            console.report("Nothing was applied. For each conflict you can:");
            console.report("  - take the field over, with --force-conflicts");
            console.report("  - leave it to its owner, by removing it from the config");
            console.report("  - share it, by giving it the live value");
        }
        if (statuses.contains(Status.REFUSED) || statuses.contains(Status.UNKNOWN)) {
            return ExitCode.BAD_INPUT;
        }
        if (statuses.contains(Status.CONFLICTED)) {
            return ExitCode.CONFLICTS;
        }
        output.print(console, plan.objects().stream().map(this::printed).toList());
        return ExitCode.DONE;
    }

    private void log(PlannedObject object) {
        if (object.status() == Status.UNKNOWN) {
            object.findings().forEach(reason -> console.error(object.target() + ": " + reason.diagnostic()));
            return;
        }
        FindingLog.write(console, object.findings());
        FindingLog.writeMigration(console, object.target(), object.deletedByKubectl());
        for (Conflict conflict : (secrets.areShown() ? object.unmasked() : object).conflicts()) {
            console.report("conflict: " + object.positionOf(conflict.path()) + ": " + object.target() + ": "
                    + conflict.path());
            ConflictText.details(conflict).forEach(line -> console.report("  " + line));
        }
    }

    /** What the user's own files hold is printed whole, since it is the next call's --live. */
    private JsonNode printed(PlannedObject object) {
        object.findings().stream()
                .filter(finding -> finding.code() == Code.YIELDED)
                .forEach(finding -> console.report("yielded: " + object.target() + ": "
                        + finding.diagnostic().path()));
        JsonNode whole = outputOf(object.unmasked());
        return inputs.clusterFlags.isOn() && !secrets.areShown()
                ? SecretsFlag.warnIfHidden(whole, outputOf(object), console)
                : whole;
    }

    private JsonNode outputOf(PlannedObject object) {
        return (printIntent ? object.intent() : object.result()).orElseThrow();
    }
}
