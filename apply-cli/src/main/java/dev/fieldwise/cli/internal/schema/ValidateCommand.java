package dev.fieldwise.cli.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code fieldwise validate}. */
@Command(
        name = "validate",
        sortOptions = false,
        description = "Find all that a cluster would refuse in manifests, if they were created.",
        footerHeading = "%nExample:%n",
        footer = "  fieldwise validate manifests/ --schema crds/")
public final class ValidateCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Manifests: files, folders, or - for standard input.")
    List<String> sources = new ArrayList<>();

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public ValidateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        InputFiles files = new InputFiles(console);
        List<Document> documents = files.read(sources);
        if (documents.isEmpty()) {
            console.warn(String.join(", ", sources) + ": there is no object to validate");
        }
        Catalog catalog = new Catalog(schemaOptions.loadLeniently(files, documents, console), console);
        ApplyHandler handler = clusterOptions.handler(catalog.schemas());
        Optional<ApplyHandler> strict = clusterOptions.strictHandler(catalog.schemas());
        List<String> findings = new ArrayList<>();
        console.forEach("validating", documents, document -> {
            List<String> errors = findingsIn(document, catalog, handler);
            findings.addAll(errors);
            strict.stream()
                    .flatMap(each -> findingsIn(document, catalog, each).stream())
                    .filter(finding -> !errors.contains(finding))
                    .forEach(console::warn);
        });
        findings.forEach(console::print);
        return findings.isEmpty() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private List<String> findingsIn(Document document, Catalog catalog, ApplyHandler handler) {
        return problemsOf(document, catalog, handler).stream()
                .sorted(Comparator.comparing(
                        (Problem problem) -> catalog.positionOf(problem.path(), document),
                        Comparator.comparingInt(Position::line).thenComparingInt(Position::column)))
                .map(problem -> catalog.describe(problem, document))
                .toList();
    }

    private List<Problem> problemsOf(Document document, Catalog catalog, ApplyHandler handler) {
        JsonNode manifest = document.value();
        if (!manifest.isObject()) {
            return List.of(
                    new Problem(FieldPath.ROOT, "expected a Kubernetes object, got " + JsonValues.describe(manifest)));
        }
        Target target = Target.of(manifest);
        boolean isNamed = !target.kind().isEmpty() && !target.apiVersion().isEmpty();
        if (isNamed
                && catalog.schemas().find(target.apiVersion(), target.kind()).isEmpty()) {
            return unknownKind(target, catalog.schemas());
        }
        try {
            return Stream.concat(
                            handler
                                    .validate(
                                            manifest,
                                            warning ->
                                                    console.warn(document.position() + ": " + target + ": " + warning))
                                    .stream(),
                            schemaFaults(manifest))
                    .toList();
        } catch (RefusedException refusal) {
            return refusal.problems();
        }
    }

    /** A group of Kubernetes' own takes no CRDs, and nor does one without a dot. */
    private List<Problem> unknownKind(Target target, Schemas schemas) {
        String group = Kind.groupOf(target.apiVersion());
        List<Kind> kinds = schemas.kinds();
        String hint = kinds.stream()
                .filter(kind -> kind.name().equals(target.kind()))
                .findFirst()
                .map(kind ->
                        "; did you mean " + String.join(" or ", kind.versions().keySet()) + "?")
                .orElse(Spelling.didYouMean(target.kind(), schemas.kindNames()));
        if (!group.contains(".")
                || kinds.stream()
                        .anyMatch(kind -> kind.builtIn() && kind.group().equals(group))) {
            return List.of(new Problem(FieldPath.of("kind"), "there is no such kind in " + target.apiVersion() + hint));
        }
        console.warn("there is no schema for " + target.kind() + " in " + target.apiVersion()
                + ", so it is not checked; pass its CRD with --schema" + hint);
        return List.of();
    }

    private static Stream<Problem> schemaFaults(JsonNode manifest) {
        try {
            if (Schemas.isSchemaDocument(manifest)) {
                Schemas.kubernetes().with(manifest);
            }
            return Stream.empty();
        } catch (InvalidSchemaException broken) {
            return broken.faults().stream()
                    .map(fault -> new Problem(Topology.freeForm().pathOf(manifest, fault.place()), fault.message()));
        }
    }
}
