package dev.fieldwise.cli.internal.schema;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.cluster.LiveCluster;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Catalog;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fieldwise explain}. */
@Command(
        name = "explain",
        sortOptions = false,
        description = "Say how a field merges: its topology, keys and default.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise explain Deployment.spec.template.spec.containers.ports",
            "  fieldwise explain Widget --schema widget-crd.yaml -o markdown > widget.md"
        })
public final class ExplainCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        MARKDOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(
            arity = "0..1",
            paramLabel = "KIND[.field...]",
            description =
                    "A kind or its plural, with its group if need be, and then the names of fields. With --type, only the fields.")
    String query = "";

    @Option(
            names = "--api-version",
            paramLabel = "GROUP/VERSION",
            description = "Default: the stored version of a CRD, or else the latest stable one.")
    @Nullable
    String apiVersion;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), or markdown for the field and all below it.")
    Format format = Format.TEXT;

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    TypeFlag type = new TypeFlag();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "Taken as kubectl takes it. No schema depends on it.")
    String namespace = "";

    private final Console console;

    public ExplainCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        type.refuseWith(clusterFlags.isOn(), "--cluster");
        FieldQuery found = type.isGiven()
                ? FieldQuery.resolve(
                        query,
                        Catalog.of(
                                        type.settings(console, schemaOptions, () -> ClusterSettings.STOCK),
                                        Manifests.NONE,
                                        console::warn)
                                .plainType()
                                .orElseThrow())
                : inKind();
        if (format == Format.MARKDOWN) {
            console.out().print(KindReference.of(found.facts(), found.version().apiVersion()));
        } else {
            print(found.facts(), found.version().apiVersion());
        }
        return ExitCode.DONE;
    }

    private FieldQuery inKind() {
        if (query.isEmpty()) {
            throw new BadInputException("name a kind, such as Deployment.spec, or give --type");
        }
        Manifests live = Manifests.NONE;
        String name = FieldQuery.kindIn(query);
        String kind = name;
        if (clusterFlags.isOn()) {
            LiveCluster cluster = clusterFlags.open(console, namespace);
            kind = cluster.kindCalled(name);
            live = cluster.kindsCalled(name);
        }
        FieldQuery found = FieldQuery.resolve(
                kind + query.substring(name.length()), apiVersion, schemaOptions.load(console, live));
        if (clusterFlags.isOn() && live.clusters().get(0).schemas().isEmpty()) {
            console.warn("the cluster does not serve " + found.facts().kind() + ", so this is not its schema");
        }
        return found;
    }

    private void print(Explanation facts, String version) {
        console.print(facts.kind().name() + facts.field().path() + (version.isEmpty() ? "" : " (" + version + ")"));
        printFact("type", facts.type() + (facts.field().required() ? ", required" : ""));
        printFact("merges as", facts.merging());
        printFact("keys", facts.keys());
        printFact("default", facts.defaultValue());
        console.print("");
        console.print(facts.effect());
        if (!facts.description().isEmpty()) {
            console.print("");
            facts.description().lines().forEach(console::print);
        }
        List<Explanation> members = facts.members();
        if (!members.isEmpty()) {
            console.print("");
        }
        int names = members.stream().mapToInt(member -> member.name().length()).reduce(0, Math::max) + 2;
        int types = members.stream().mapToInt(member -> member.type().length()).reduce(0, Math::max) + 2;
        for (Explanation member : members) {
            console.print(("  %-" + names + "s%-" + types + "s%s%s%s")
                    .formatted(
                            member.name(),
                            member.type(),
                            member.merging(),
                            member.field().required() ? "; required" : "",
                            member.defaultValue().isEmpty() ? "" : "; default: " + member.defaultValue()));
        }
    }

    private void printFact(String label, String fact) {
        if (!fact.isEmpty()) {
            console.print("  %-11s%s".formatted(label + ":", fact));
        }
    }
}
