package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.ObjectOutput;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedFields;
import java.util.ArrayList;
import java.util.List;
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
                "Print live objects with one manager's fields handed to another, whose next apply can change and prune them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise transfer live.yaml --from helm --to argocd | kubectl replace -f -",
            "  fieldwise transfer live.yaml --from kubectl-edit --to ci --path .spec.replicas"
        })
public final class TransferCommand implements Callable<Integer> {
    @Option(
            names = "--from",
            required = true,
            paramLabel = "NAME",
            description = "The manager that gives its fields up.")
    String from = "";

    @Option(names = "--to", required = true, paramLabel = "NAME", description = "The manager that gets them.")
    String to = "";

    @Option(names = "--path", paramLabel = "PATH", description = "Move only this field and all below it. Repeatable.")
    List<FieldPath> paths = new ArrayList<>();

    @Option(
            names = "--subresource",
            paramLabel = "NAME",
            description = "Move what was written through status or scale.")
    Subresource subresource = Subresource.NONE;

    @Mixin
    ObjectOutput output = new ObjectOutput();

    @Mixin
    Snapshot snapshot = new Snapshot();

    private final Console console;

    public TransferCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (to.isBlank()) {
            throw new BadInputException("--to needs the name of a manager");
        }
        List<Snapshot.Owned> objects = snapshot.read(console, subresource);
        snapshot.requireManager(from, subresource, objects);
        FieldPath[] subtrees = paths.contains(FieldPath.ROOT) ? new FieldPath[0] : paths.toArray(FieldPath[]::new);
        List<JsonNode> results = new ArrayList<>();
        boolean anyMoved = false;
        for (Snapshot.Owned object : objects) {
            JsonNode live = object.manifest().value();
            JsonNode result =
                    object.hasEntryOf(from, subresource) ? object.owners().transfer(from, to, subtrees) : live;
            anyMoved |= !Set.copyOf(ManagedFields.read(result)).equals(Set.copyOf(object.entries()));
            results.add(result);
        }
        if (!anyMoved) {
            console.warn("no field has changed hands");
        }
        output.print(console, results);
        return ExitCode.DONE;
    }
}
