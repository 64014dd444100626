package dev.fieldwise.cli.internal.ownership;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.blame.Blame;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.LinkedHashSet;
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
    LiveSource liveSource = new LiveSource();

    private final Console console;

    public BlameCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Manifests live = liveSource.manifests(console);
        ClusterSettings cluster = liveSource.schemaOptions.settings(console);
        Blame masked = Blame.of(live, cluster).ownedBy(managers);
        Blame blame = liveSource.secrets.areShown() ? masked.showingSecrets() : masked;
        blame.findings().forEach(console::warn);
        for (String manager : managers) {
            if (!blame.managers().contains(manager)) {
                liveSource.requireManager(
                        manager, Subresource.NONE, TrackedObject.allOf(live, cluster, Subresource.NONE, console::warn));
            }
        }
        console.out().print(format == Format.TEXT ? blame.toText() : ManifestWriter.json(blame.toJson()));
        return ExitCode.DONE;
    }
}
