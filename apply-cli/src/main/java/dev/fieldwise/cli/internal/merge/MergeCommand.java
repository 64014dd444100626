package dev.fieldwise.cli.internal.merge;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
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
        description = "Merge two edited copies of a file: as git does where git can, and else by its topology.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise merge base.yaml ours.yaml theirs.yaml > merged.yaml",
            "  git config merge.fieldwise.driver \"fieldwise merge --in-place \\",
            "    --marker-size=%%L --path=%%P -L %%X -L %%S -L %%Y %%O %%A %%B\""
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

    @Mixin
    TypeFlag type = new TypeFlag();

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
        InputFiles files = new InputFiles(console);
        Sides<byte[]> contents = names.map(files::bytes);
        ManifestMerge merged = merge(names, contents);
        merged.findings().forEach(console::warn);
        String prefix = driver.path.isEmpty() ? "" : driver.path + ": ";
        merged.newFaults().forEach(fault -> console.warn(prefix + "the edits add up to " + fault));
        boolean isSettled = favoursOurs || favoursTheirs;
        byte[] result = favoursOurs
                ? merged.favouringOurs()
                : favoursTheirs ? merged.favouringTheirs() : driver.marked(merged, contents.base());
        if (driver.inPlace) {
            OutputFiles.replace(ours, result);
        } else {
            console.write(result);
        }
        String verdict = favoursOurs ? "took ours: " : favoursTheirs ? "took theirs: " : "conflict: ";
        merged.conflicts().forEach(place -> console.report(verdict + prefix + place));
        return isSettled || merged.conflicts().isEmpty() ? ExitCode.DONE : ExitCode.CONFLICTS;
    }

    private ManifestMerge merge(Sides<String> names, Sides<byte[]> contents) {
        ClusterSettings cluster = type.settings(console, schemaOptions, () -> schemaOptions.settings(console));
        List<String> sources = driver.path.isEmpty()
                ? names.stream().map(InputFiles::label).toList()
                : List.of(driver.path + " (base)", driver.path + " (ours)", driver.path + " (theirs)");
        try {
            return ManifestMerge.of(
                    driver.nameOf(ours), contents.base(), contents.ours(), contents.theirs(), cluster, sources);
        } catch (ManifestException notYaml) {
            if (!driver.inPlace) {
                throw notYaml;
            }
            if (contents.stream().map(Slice::of).noneMatch(MergedText::isBinary)) {
                console.warn(String.valueOf(notYaml.getMessage()));
                console.warn("so it is merged line by line, as git does");
            }
            return ManifestMerge.byLines(contents.base(), contents.ours(), contents.theirs());
        }
    }
}
