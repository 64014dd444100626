package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExcludeFlag;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.cli.internal.sources.DeployerFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.admission.UnknownObjects;
import dev.fieldwise.manifests.snapshot.ClusterSnapshot;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise snapshot}. */
@Command(
        name = "snapshot",
        sortOptions = false,
        description = "Read from the cluster what a later 'diff -f --live' of these manifests needs, and print it.",
        footerHeading = "%nExample:%n",
        footer = {
            "  fieldwise snapshot -f manifests/ --context prod > prod.yaml",
            "  fieldwise diff -f manifests/ --live prod.yaml --field-manager ci"
        })
public final class SnapshotCommand implements Callable<Integer> {
    @Option(
            names = {"-f", "--filename"},
            paramLabel = "CONFIG",
            description = "The manifests: a file, a folder, or - for standard input. Repeatable.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "For manifests that name none. Default: that of the context.")
    String namespace = "";

    @Option(
            names = "--include-secrets",
            description =
                    "Keep Secrets, and other objects that hold credentials. The snapshot then holds their values.")
    boolean includeSecrets;

    @Mixin
    ExcludeFlag exclusions = new ExcludeFlag();

    @Mixin
    BuildFlags build = new BuildFlags();

    @Mixin
    DeployerFlags deployer = new DeployerFlags();

    @Mixin
    PruneFlags pruneFlags = new PruneFlags();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    private final Console console;

    public SnapshotCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Optional<String> selector = pruneFlags.selector(deployer.given());
        InputFiles files = new InputFiles(console);
        Manifests read = deployer.manifests(sources, build, exclusions.loader(), console);
        files.logged(read);
        read.findings().stream()
                .filter(finding ->
                        finding.code() == Code.EXCLUDED_FILE && sources.contains(String.valueOf(finding.position())))
                .forEach(console::warn);
        if (read.documents().isEmpty()
                && selector.orElse("").isEmpty()
                && deployer.given().isEmpty()) {
            throw new BadInputException(String.join(", ", read.sources()) + ": there is no object in it");
        }
        LiveCluster cluster = clusterFlags
                .open(console, deployer.given().isEmpty() ? namespace : "")
                .forWrites()
                .forSnapshot(includeSecrets);
        List<Document> manifests = deployer.tool(cluster, namespace, false, false, false)
                .map(tool -> tool.prepare(read))
                .orElse(read)
                .documents();
        Manifests live = cluster.objectsOf(manifests, selector);
        ClusterSnapshot whole = new ClusterSnapshot(live.clusters().get(0), live.documents());
        ClusterSnapshot snapshot = includeSecrets ? whole : whole.withoutCredentials(manifests);
        snapshot.state().unread().forEach((object, reason) -> console.warn(object + " is left out: " + reason));
        UnknownObjects.findings(
                        Objects.requireNonNull(snapshot.state().admission()).unread())
                .forEach(console::warn);
        snapshot.state().unserved().forEach(kind -> console.warn("the cluster does not serve " + kind));
        snapshot.state().unavailable().forEach(api -> console.warn("the API " + api + " is unavailable"));
        console.out().print(snapshot.toYaml());
        return ExitCode.DONE;
    }
}
