package dev.fieldwise.cli.internal.merge;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.merge.SchemaMerge;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.MergedFile;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fieldwise merge}. */
@Command(
        name = "merge",
        sortOptions = false,
        description = "Merge two edited copies of a file: as git does where git can, and else by its topology.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise merge base.yaml ours.yaml theirs.yaml > merged.yaml",
            "  git config merge.fieldwise.driver \\",
            "    'fieldwise merge --in-place --marker-size=%%L --path=%%P -L %%X -L %%S -L %%Y %%O %%A %%B'"
        })
public final class MergeCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "BASE", description = "The file that both sides started from.")
    String base = "";

    @Parameters(index = "1", paramLabel = "OURS", description = "Our copy.")
    String ours = "";

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their copy.")
    String theirs = "";

    @Mixin
    DriverOptions driver = new DriverOptions();

    @Option(
            names = "--ours",
            description = "Settle every conflict for our side. What only they changed is still merged.")
    boolean favoursOurs;

    @Option(names = "--theirs", description = "The same for their side.")
    boolean favoursTheirs;

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public MergeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Sides<String> names = new Sides<>(base, ours, theirs);
        driver.check();
        if (favoursOurs && favoursTheirs) {
            throw new BadInputException("--ours and --theirs exclude each other");
        }
        if (driver.inPlace && names.stream().anyMatch("-"::equals)) {
            throw new BadInputException("--in-place takes files, and not standard input");
        }
        MergedFile merged = merge(names);
        String prefix = driver.path.isEmpty() ? "" : driver.path + ": ";
        merged.warnings().forEach(fault -> console.warn(prefix + "the edits add up to " + fault));
        boolean isSettled = favoursOurs || favoursTheirs;
        Side favoured = favoursOurs ? Side.OURS : Side.THEIRS;
        Slice result = isSettled ? merged.favouring(favoured) : driver.marked(merged);
        if (driver.inPlace) {
            OutputFiles.replace(ours, result.stream());
        } else {
            console.write(result.stream());
        }
        String verdict = isSettled ? "took " + word(favoured) + ": " : "conflict: ";
        merged.conflicts().forEach(place -> console.report(verdict + prefix + place));
        return isSettled || merged.conflicts().isEmpty() ? ExitCode.DONE : ExitCode.CONFLICTS;
    }

    private MergedFile merge(Sides<String> names) {
        InputFiles files = new InputFiles(console);
        Sides<Slice> contents = names.map(name -> Slice.of(files.bytes(name)));
        Schemas schemas = schemaOptions.load(files);
        Sides<String> sources = Sides.of(side ->
                driver.path.isEmpty() ? InputFiles.label(names.get(side)) : driver.path + " (" + word(side) + ")");
        try {
            return new SchemaMerge(schemas, driver.path.isEmpty() ? ours : driver.path, console::warn)
                    .merge(sources, contents);
        } catch (ManifestException notYaml) {
            if (!driver.inPlace) {
                throw notYaml;
            }
            if (contents.stream().noneMatch(MergedText::isBinary)) {
                console.warn(String.valueOf(notYaml.getMessage()));
                console.warn("so it is merged line by line, as git does");
            }
            return MergedFile.byLines(contents);
        }
    }

    private static String word(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }
}
