package dev.fieldwise.cli.internal.ownership;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.cluster.LiveCluster;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise leftovers}. */
@Command(
        name = "leftovers",
        sortOptions = false,
        description =
                "Find the fields that only a former deployer holds, which no apply will ever remove, and hand them over.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise leftovers --cluster -n shop --to kustomize-controller",
            "  fieldwise leftovers --cluster -n shop --to kustomize-controller -o shell | sh"
        })
public final class LeftoversCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        JSON_PATCH,
        SHELL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--to",
            required = true,
            paramLabel = "NAME",
            description = "The manager that applies now, such as kustomize-controller.")
    String manager = "";

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description =
                    "A former manager. Repeatable. Default: helm, before-first-apply, and kubectl's for apply and create.")
    Set<String> from = new LinkedHashSet<>();

    @Option(
            names = {"-f", "--filename"},
            paramLabel = "CONFIG",
            description =
                    "Only the objects of these manifests, and what they lack. Default: every object that the manager has applied, and what it does not own. Repeatable.")
    List<String> sources = new ArrayList<>();

    @Mixin
    BuildFlags build = new BuildFlags();

    @Option(names = "--live", paramLabel = "LIVE", description = "The objects, with their managedFields. Repeatable.")
    List<String> liveSources = new ArrayList<>();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "Only this namespace. Default: the whole cluster.")
    String namespace = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description =
                    "text (the default) or json for the fields, json-patch for the patches that hand them over, or shell for the kubectl commands that send those.")
    Format format = Format.TEXT;

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    SecretsFlag secrets = new SecretsFlag();

    private final Console console;
    private boolean hasGaps;

    public LeftoversCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (clusterFlags.isOn() != liveSources.isEmpty()) {
            throw new BadInputException("give either --live or --cluster");
        }
        Set<String> former = new LinkedHashSet<>(
                from.isEmpty()
                        ? List.of(
                                "helm", "before-first-apply", "kubectl", "kubectl-client-side-apply", "kubectl-create")
                        : from);
        former.remove(manager);
        InputFiles files = new InputFiles(console);
        Manifests manifests = files.logged(build.readWith(sources, new ManifestLoader(), console));
        Manifests live = clusterFlags.isOn()
                ? readCluster(manifests)
                : files.logged(files.manifests(liveSources, new ManifestLoader()));
        live.clusters().forEach(this::warnOfGaps);
        Map<String, List<JsonNode>> manifestsByName = manifests.documents().stream()
                .map(Document::value)
                .collect(groupingBy(each -> Target.of(each).name()));
        List<Leftover> found = new ArrayList<>();
        int looked = 0;
        for (TrackedObject object :
                TrackedObject.allOf(live, schemaOptions.settings(console), Subresource.NONE, console::warn)) {
            Target target = object.manifest().target();
            JsonNode manifest = manifestsByName.getOrDefault(target.name(), List.of()).stream()
                    .filter(each -> isFor(target, Target.of(each)))
                    .findFirst()
                    .orElse(null);
            boolean isApplied = object.entries().stream()
                    .anyMatch(entry -> entry.owner().manager().equals(manager)
                            && entry.owner().operation() == Owner.Operation.APPLY);
            if ((namespace.isEmpty() || target.namespace().equals(namespace))
                    && (manifests.sources().isEmpty() ? isApplied : manifest != null)) {
                looked++;
                if (former.stream().anyMatch(name -> object.hasEntryOf(name, Subresource.NONE))) {
                    found.add(Leftover.of(object, manifest, former, manager));
                }
            }
        }
        if (looked == 0) {
            throw new BadInputException(
                    manifests.sources().isEmpty()
                            ? manager
                                    + " has applied none of the objects server-side; check its name, or give the manifests with -f"
                            : "none of the manifests has a live object");
        }
        found.removeIf(Leftover::isEmpty);
        new LeftoverReport(found, secrets, console).print(format, clusterFlags.forKubectl());
        console.report(Text.count(found.size(), "object") + " of " + looked + " with leftovers"
                + (hasGaps ? ", and not all could be read" : ""));
        return format == Format.SHELL || format == Format.JSON_PATCH || (found.isEmpty() && !hasGaps)
                ? ExitCode.DONE
                : ExitCode.FINDINGS;
    }

    private Manifests readCluster(Manifests manifests) {
        LiveCluster cluster = clusterFlags.open(console, namespace);
        return manifests.sources().isEmpty()
                ? cluster.everything()
                : cluster.objectsOf(manifests.documents(), Optional.empty());
    }

    private void warnOfGaps(ClusterState cluster) {
        ClusterState.Listing listing = cluster.listing();
        Set<String> unread = new TreeSet<>(cluster.unavailable());
        cluster.unread().keySet().forEach(object -> unread.add(object.toString()));
        if (listing != null) {
            unread.addAll(listing.skipped());
            listing.skippedIn()
                    .forEach(
                            (where, resources) -> resources.forEach(resource -> unread.add(resource + " in " + where)));
            if (namespace.isEmpty() && !listing.allNamespaces()) {
                unread.add("the namespaces other than " + String.join(", ", listing.namespaces()));
            }
        }
        if (!unread.isEmpty()) {
            hasGaps = true;
            console.warn("these were not read: " + String.join(", ", unread));
        }
    }

    private static boolean isFor(Target live, Target manifest) {
        return ObjectId.of(live)
                .equals(ObjectId.of(
                        manifest.namespace().isEmpty() || live.namespace().isEmpty()
                                ? manifest.inNamespace(live.namespace())
                                : manifest));
    }
}
