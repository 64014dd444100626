package dev.fieldwise.cli.internal.merge;

import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fieldwise merge}. */
@Command(
        name = "merge",
        sortOptions = false,
        description = "Merge two edited copies of a file by its topology, and keep its comments and layout.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise merge base.yaml ours.yaml theirs.yaml > merged.yaml",
            "  git config merge.fieldwise.driver 'fieldwise merge --in-place --path %%P %%O %%A %%B'"
        })
public final class MergeCommand implements Callable<Integer> {
    private static final List<String> SIDES = List.of("base", "ours", "theirs");

    @Parameters(index = "0", paramLabel = "BASE", description = "The file that both sides started from.")
    String base = "";

    @Parameters(index = "1", paramLabel = "OURS", description = "Our copy.")
    String ours = "";

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their copy.")
    String theirs = "";

    @Option(
            names = "--in-place",
            description =
                    "Write the result over OURS, as a git merge driver must. A file that is not YAML goes to 'git merge-file'.")
    boolean inPlace;

    @Option(names = "--path", paramLabel = "NAME", description = "What messages call the file. git passes it as %%P.")
    String path = "";

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public MergeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        List<String> names = List.of(base, ours, theirs);
        if (inPlace && names.contains("-")) {
            throw new BadInputException("--in-place takes files, and not standard input");
        }
        InputFiles files = new InputFiles(console);
        List<byte[]> contents = names.stream().map(files::bytes).toList();
        List<List<Document>> sides = new ArrayList<>();
        try {
            for (int index = 0; index < names.size(); index++) {
                sides.add(files.parse(
                        path.isEmpty() ? names.get(index) : path + " (" + SIDES.get(index) + ")", contents.get(index)));
            }
        } catch (ManifestException notYaml) {
            if (!inPlace) {
                throw notYaml;
            }
            console.warn(String.valueOf(notYaml.getMessage()));
            console.warn("so it is merged line by line, with git merge-file");
            return finish(LineMerge.merge(base, ours, theirs));
        }
        List<Document> documents = sides.stream().flatMap(List::stream).toList();
        Schemas schemas = schemaOptions.loadLeniently(files, documents, console);
        FileMerge.Result result = FileMerge.merge(
                contents.get(0),
                contents.get(1),
                contents.get(2),
                new ObjectList(new Catalog(schemas, console), Naming.shortestFor(sides)));
        if (result.conflicts().isEmpty()) {
            NewFaults.in(files.parse("the result", result.file()), documents, schemas)
                    .forEach(fault -> console.warn(prefix() + "the edits add up to an invalid " + fault));
        }
        return finish(result);
    }

    private String prefix() {
        return path.isEmpty() ? "" : path + ": ";
    }

    private int finish(FileMerge.Result result) {
        if (inPlace) {
            OutputFiles.replace(ours, result.file());
        } else {
            console.write(result.file());
        }
        result.conflicts().forEach(place -> console.report("conflict: " + prefix() + place));
        return result.conflicts().isEmpty() ? ExitCode.DONE : ExitCode.CONFLICTS;
    }
}
