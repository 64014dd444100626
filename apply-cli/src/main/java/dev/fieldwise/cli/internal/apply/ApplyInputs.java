package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExcludeFlag;
import dev.fieldwise.cli.internal.common.FindingLog;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.UserFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlanOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what to apply to what. */
public final class ApplyInputs {
    @Option(
            names = {"-f", "--filename"},
            paramLabel = "CONFIG",
            description = "The manifests: a file, a folder, or - for standard input. Repeatable.")
    List<String> configSources = new ArrayList<>();

    @Option(
            names = "--live",
            paramLabel = "LIVE",
            description = "The objects as they are now, with their managedFields. Any other is created. Repeatable.")
    List<String> liveSources = new ArrayList<>();

    @Mixin
    ExcludeFlag exclusions = new ExcludeFlag();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Mixin
    ApplyFlags flags = new ApplyFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description =
                    "For manifests that name none. Default: that of the context or the live object, or else 'default'.")
    String namespace = "";

    @Mixin
    UserFlags userFlags = new UserFlags();

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    public String namespace() {
        return namespace;
    }

    public ManifestLoader loader() {
        return exclusions.loader();
    }

    /** Reads the files, and applies each manifest. */
    ApplyPlan plan(Console console, SchemaOptions schemaOptions) {
        return plan(console, schemaOptions, Optional.empty(), false);
    }

    /** The same for a diff, which also tries later releases. With a selector, it finds what would be pruned. */
    public ApplyPlan preview(Console console, SchemaOptions schemaOptions, Optional<String> pruneSelector) {
        return plan(console, schemaOptions, pruneSelector, true);
    }

    private ApplyPlan plan(
            Console console, SchemaOptions schemaOptions, Optional<String> pruneSelector, boolean triesLaterReleases) {
        if (configSources.isEmpty()) {
            throw new BadInputException("give the manifests with -f, or --filename");
        }
        PlanOptions options =
                flags.options().tryLaterReleases(triesLaterReleases).progress(console);
        pruneSelector.ifPresent(options::prune);
        if (clusterFlags.isOn() && !liveSources.isEmpty()) {
            throw new BadInputException("give either --live or --cluster");
        }
        InputFiles files = new InputFiles(console);
        Manifests configs = files.manifests(configSources, loader());
        Manifests liveFiles = files.manifests(liveSources, new ManifestLoader());
        Manifests lastApplied = files.manifests(flags.lastAppliedSources, new ManifestLoader());
        files.readable(Manifests.concat(List.of(configs, liveFiles, lastApplied)));
        if (configs.documents().isEmpty() && pruneSelector.orElse("").isEmpty()) {
            FindingLog.write(console, configs.findings());
            throw new BadInputException(String.join(", ", configSources) + ": there is no object to apply");
        }
        Manifests live = clusterFlags.isOn()
                ? clusterFlags.open(console, namespace).forWrites().objectsOf(configs.documents(), pruneSelector)
                : liveFiles;

        return ApplyPlan.of(
                configs,
                live,
                userFlags.addTo(schemaOptions.settings(console, clusterOptions)).withNamespace(namespace),
                options.lastApplied(lastApplied));
    }
}
