package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.ObjectOutput;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise transfer}. */
@Command(
        name = "transfer",
        sortOptions = false,
        description =
                "Print live objects with some managers' fields handed to another, whose next apply can change and prune them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise transfer deploy/web --cluster --from helm --to argocd -o shell | sh",
            "  fieldwise transfer live.yaml --from kubectl-edit --to ci --path .spec.replicas",
            "  fieldwise transfer live.yaml --from helm --from kubectl-edit --to argocd",
            "",
            "Never store the objects with 'kubectl replace'. It copies each one whole into",
            "its last-applied annotation, so the next 'kubectl apply' deletes others' fields."
        })
public final class TransferCommand implements Callable<Integer> {
    enum Format {
        YAML,
        JSON,
        JSON_PATCH,
        SHELL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--from",
            required = true,
            paramLabel = "NAME",
            description = "A manager that gives its fields up. Repeatable.")
    Set<String> from = new LinkedHashSet<>();

    @Option(names = "--to", required = true, paramLabel = "NAME", description = "The manager that gets them.")
    String to = "";

    @Option(names = "--path", paramLabel = "PATH", description = "Move only this field and all below it. Repeatable.")
    List<FieldPath> paths = new ArrayList<>();

    @Option(
            names = "--subresource",
            paramLabel = "NAME",
            description = "Move what was written through status or scale.")
    Subresource subresource = Subresource.NONE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description =
                    "yaml (the default) or json for the objects, json-patch for the patches that carry the transfer out, or shell for the kubectl commands that send them.")
    Format format = Format.YAML;

    @Mixin
    LiveSource liveSource = new LiveSource();

    private final Console console;

    public TransferCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (to.isBlank()) {
            throw new BadInputException("--to needs the name of a manager");
        }
        List<TrackedObject> objects = liveSource.read(console, subresource);
        from.forEach(manager -> liveSource.requireManager(manager, subresource, objects));
        FieldPath[] subtrees = paths.contains(FieldPath.ROOT) ? new FieldPath[0] : paths.toArray(FieldPath[]::new);
        List<Transfer> transfers = objects.stream()
                .map(object -> Transfer.of(object, from, to, subresource, subtrees))
                .toList();
        if (transfers.stream().noneMatch(Transfer::movesFields)) {
            console.warn("no field has changed hands");
        }
        if (format == Format.SHELL) {
            console.out()
                    .print(PatchScript.of(
                            transfers.stream().map(this::patchOf).toList(), liveSource.clusterFlags.forKubectl()));
            return ExitCode.DONE;
        }
        if (format == Format.JSON_PATCH) {
            console.out()
                    .print(ManifestWriter.json(ObjectPatch.asOne(
                            transfers.stream().map(this::patchOf).toList())));
            return ExitCode.DONE;
        }
        List<JsonNode> results = transfers.stream().map(this::printable).toList();
        if (results.stream().anyMatch(TransferCommand::hasLastApplied)) {
            console.warn("after 'kubectl replace' of this output, the next 'kubectl apply' deletes others' fields;"
                    + " use -o shell, or -o json-patch and 'kubectl patch --type json'");
        }
        console.out()
                .print(
                        format == Format.YAML
                                ? ManifestWriter.yaml(results)
                                : ManifestWriter.json(ObjectOutput.asOne(results)));
        return ExitCode.DONE;
    }

    private ObjectPatch patchOf(Transfer transfer) {
        if (transfer.movesFields()) {
            liveSource.requireNoCredentials("the patch", transfer.before(), transfer.after(), Transfer.MANAGED_FIELDS);
        }
        return transfer.patch();
    }

    /** The user gave none of the credentials in an object from a cluster. */
    private JsonNode printable(Transfer transfer) {
        JsonNode object = transfer.after();
        if (!liveSource.clusterFlags.isOn()) {
            return object;
        }
        Mask mask = liveSource.secrets.maskFor(transfer.before().catalog(), List.of(object));
        return SecretsFlag.warnIfHidden(object, mask.over(FieldPath.ROOT, object), console);
    }

    private static boolean hasLastApplied(JsonNode object) {
        return Topology.freeForm().locate(object, Manifest.LAST_APPLIED).isPresent();
    }
}
