package dev.fieldwise.cli.internal.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
            required = true,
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
    Exclusions exclusions = new Exclusions();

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
        Optional<String> selector = pruneFlags.selector();
        InputFiles files = new InputFiles(console);
        List<Document> manifests = files.read(sources, exclusions);
        if (manifests.isEmpty()) {
            throw new BadInputException(String.join(", ", sources) + ": there is no object in it");
        }
        LiveCluster cluster = clusterFlags.open(console, files, namespace).forWrites();
        List<Document> objects = (includeSecrets ? cluster : cluster.withoutSecrets())
                .objectsOf(manifests, selector)
                .read();
        ClusterState state = files.clusters().get(files.clusters().size() - 1);
        if (!includeSecrets) {
            Schemas schemas = new SchemaOptions().loadLeniently(files, manifests, console);
            Map<Boolean, List<Document>> byExposure = objects.stream()
                    .collect(partitioningBy(
                            object -> Mask.of(schemas, List.of(object.value())).hidesAnything()));
            objects = requireNonNull(byExposure.get(false));
            state = leavingOut(requireNonNull(byExposure.get(true)), state);
        }
        state.schemas().forEach(ClusterSchemas::dropDescriptions);
        state.unread().forEach((object, reason) -> console.warn(object + " is left out: " + reason));
        state.unserved().forEach(kind -> console.warn("the cluster does not serve " + kind));
        console.out()
                .print(ManifestWriter.yaml(Stream.concat(
                                Stream.of(state.header()), objects.stream().map(Document::value))
                        .toList()));
        return ExitCode.DONE;
    }

    /** An object goes whole, since a preview against one with hidden values would show changes that are none. */
    private static ClusterState leavingOut(List<Document> objects, ClusterState state) {
        List<ObjectId> ids = objects.stream()
                .map(object -> ObjectId.of(Target.of(object.value())))
                .toList();
        Map<ObjectId, String> unread = new LinkedHashMap<>(state.unread());
        ids.forEach(id -> unread.put(id, "it holds credentials, and the snapshot was taken without --include-secrets"));
        ClusterState.Listing listing = state.listing();
        return new ClusterState(
                state.namespace(),
                state.schemas(),
                state.gates(),
                state.absent(),
                unread,
                state.unserved(),
                listing == null
                        ? null
                        : new ClusterState.Listing(
                                listing.selector(),
                                listing.namespaces(),
                                Stream.concat(
                                                listing.skipped().stream(),
                                                ids.stream().map(ObjectId::toString))
                                        .toList()));
    }
}
