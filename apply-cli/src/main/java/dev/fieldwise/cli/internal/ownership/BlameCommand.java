package dev.fieldwise.cli.internal.ownership;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise blame}. */
@Command(
        name = "blame",
        sortOptions = false,
        description = "Show live objects with the owners of each field beside it.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kubectl get deployment web -o yaml --show-managed-fields | fieldwise blame -",
            "  fieldwise blame live.yaml --field-manager kubectl-edit -o json"
        })
public final class BlameCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--field-manager",
            paramLabel = "NAME",
            description = "Show only the fields that this manager owns, alone or with others. Repeatable.")
    Set<String> managers = new LinkedHashSet<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), or json for a list of the owned fields.")
    Format format = Format.TEXT;

    @Mixin
    Snapshot snapshot = new Snapshot();

    @Mixin
    Secrets secrets = new Secrets();

    private final Console console;

    public BlameCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<Snapshot.Owned> live = snapshot.read(console, Subresource.NONE);
        for (String manager : managers) {
            if (live.stream().noneMatch(object -> ownsThroughSubresource(manager, object))) {
                snapshot.requireManager(manager, Subresource.NONE, live);
            }
        }
        List<BlamedObject> objects = live.stream()
                .map(object -> BlamedObject.of(object, secrets, managers))
                .filter(BlamedObject::isAskedFor)
                .toList();
        for (BlamedObject object : objects) {
            object.unconverted()
                    .forEach(entry -> console.warn(object.live().manifest().target() + ": the fields of "
                            + entry.owner().manager() + " are recorded in "
                            + entry.owner().apiVersion() + ", and cannot be shown without the kind's converter; "
                            + Snapshot.READ_IN_THEIR_VERSION));
        }
        console.out()
                .print(
                        switch (format) {
                            case TEXT -> objects.stream().map(Blame::of).collect(joining("---\n"));
                            case JSON -> ManifestWriter.json(BlameJson.of(objects));
                        });
        return ExitCode.DONE;
    }

    private static boolean ownsThroughSubresource(String manager, Snapshot.Owned object) {
        return object.entries().stream()
                .map(ManagedEntry::owner)
                .anyMatch(owner ->
                        owner.manager().equals(manager) && !owner.subresource().isEmpty());
    }
}
