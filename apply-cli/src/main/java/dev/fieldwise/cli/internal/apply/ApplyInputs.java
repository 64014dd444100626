package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.cluster.LiveCluster;
import dev.fieldwise.cli.internal.cluster.PruneFlags;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExcludeFlag;
import dev.fieldwise.cli.internal.common.FindingLog;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.UserFlags;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.cli.internal.sources.DeployerFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlanOptions;
import dev.fieldwise.manifests.internal.deployers.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what to apply to what. */
public final class ApplyInputs {
    @Option(
            names = {"-f", "--filename"},
            paramLabel = "CONFIG",
            description = "The manifests: a file, a folder, or - for standard input. Repeatable.")
    List<String> configSources = new ArrayList<>();

    @Mixin
    public BuildFlags build = new BuildFlags();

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
        return plan(console, schemaOptions, flags.options(), new PruneFlags(), new DeployerFlags());
    }

    /** The same for a diff, which also tries later releases, finds what would be pruned, and can follow a deployer. */
    public ApplyPlan preview(Console console, SchemaOptions schemaOptions, PruneFlags pruning, DeployerFlags deployer) {
        deployer.given().ifPresent(flags::requireNoneBeside);
        return plan(console, schemaOptions, flags.options().tryLaterReleases(true), pruning, deployer);
    }

    private ApplyPlan plan(
            Console console,
            SchemaOptions schemaOptions,
            PlanOptions options,
            PruneFlags pruning,
            DeployerFlags deployer) {
        Optional<String> selector = pruning.selector(deployer.given());
        selector.ifPresent(options::prune);
        if (clusterFlags.isOn() && !liveSources.isEmpty()) {
            throw new BadInputException("give either --live or --cluster");
        }
        // A deployer's manifests may be in any namespace.
        String confinedTo = deployer.given().isEmpty() ? namespace : "";
        Supplier<LiveCluster> login = clusterFlags.isOn() ? clusterFlags.prepare(console, confinedTo) : null;
        InputFiles files = new InputFiles(console);
        Manifests rendered = deployer.manifests(configSources, build, loader(), console);
        Manifests liveFiles = files.manifests(liveSources, new ManifestLoader());
        Manifests lastApplied = files.manifests(flags.lastAppliedSources, new ManifestLoader());
        files.readable(Manifests.concat(List.of(rendered, liveFiles, lastApplied)));
        if (rendered.documents().isEmpty()
                && selector.orElse("").isEmpty()
                && deployer.given().isEmpty()) {
            FindingLog.write(console, rendered.findings());
            throw new BadInputException(String.join(", ", rendered.sources()) + ": there is no object to apply");
        }
        LiveCluster cluster = login == null ? null : login.get().forWrites();
        Optional<Tool> tool = deployer.tool(
                cluster != null ? cluster : unused -> liveFiles,
                namespace,
                flags.asksForServerSide(),
                flags.force,
                pruning.isOn());
        tool.ifPresent(options::deployer);
        Manifests configs = tool.map(each -> each.prepare(rendered)).orElse(rendered);
        return ApplyPlan.of(
                configs,
                cluster != null ? cluster.objectsOf(configs.documents(), selector) : liveFiles,
                userFlags.addTo(schemaOptions.settings(console, clusterOptions)).withNamespace(confinedTo),
                options.lastApplied(lastApplied).progress(console));
    }
}
