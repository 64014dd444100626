package dev.fieldwise.cli.internal.merge;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * When a merge driver fails, git reports a conflict and keeps whatever is in OURS. If that were our side alone, {@code git add}
 * would drop their edits. So after any failure as git's driver, this leaves a merge of the lines there. Run by hand, OURS may be
 * the only copy, and stays untouched.
 */
public final class Rescue {
    /** What git calls the three copies. */
    private static final String TEMPORARY = ".merge_file_";

    @Mixin
    DriverOptions driver = new DriverOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    /** With the flags that are not known here. */
    @Parameters
    List<String> words = new ArrayList<>();

    private Rescue() {}

    /** Does nothing unless these are the arguments of git's driver. They need not be valid. */
    public static void afterFailure(List<String> arguments, Console console) {
        int command = arguments.indexOf("merge");
        if (command < 0 || !arguments.contains("--in-place")) {
            return;
        }
        Rescue rescue = new Rescue();
        CommandLine lenient = new CommandLine(rescue)
                .setExpandAtFiles(false)
                .setAllowOptionsAsOptionParameters(true)
                .setUnmatchedOptionsArePositionalParams(true)
                .setOverwrittenOptionsAllowed(true);
        lenient.getCommandSpec().parser().collectErrors(true);
        lenient.parseArgs(arguments.subList(command + 1, arguments.size()).toArray(String[]::new));
        try {
            rescue.files()
                    .filter(rescue::isFromGit)
                    .ifPresent(files -> rescue.leaveMerged(files.map(Path::of), console));
        } catch (BadInputException unwritable) {
            console.error("OURS lacks their edits, so do not add it as it is: " + unwritable.getMessage());
        }
    }

    /** It is empty if the arguments leave any doubt which file may be overwritten. */
    private Optional<Sides<String>> files() {
        List<String> names =
                words.stream().filter(word -> !word.startsWith("-")).toList();
        List<String> existing = names.stream().filter(Rescue::isFile).toList();
        List<String> noValues = IntStream.range(0, words.size())
                .filter(index -> index == 0 || !words.get(index - 1).matches("-[^=]*"))
                .mapToObj(words::get)
                .filter(existing::contains)
                .toList();
        return Stream.of(names.stream().filter(name -> name.contains(TEMPORARY)).toList(), names, existing, noValues)
                .filter(found -> found.size() == 3 && isFile(found.get(1)) && isFile(found.get(2)))
                .findFirst()
                .map(found -> new Sides<>(found.get(0), found.get(1), found.get(2)));
    }

    /** Where {@code --path} itself is mistyped, git's names for the copies tell. */
    private boolean isFromGit(Sides<String> files) {
        return !driver.path.isEmpty() || files.stream().allMatch(name -> name.contains(TEMPORARY));
    }

    private static boolean isFile(String name) {
        return new File(name).isFile();
    }

    private void leaveMerged(Sides<Path> files, Console console) {
        String ours = files.ours().toString();
        if (files.stream().anyMatch(Rescue::isBinary)) {
            console.error("OURS is binary and lacks their edits, so do not add it as it is");
            return;
        }
        try {
            byte[] base = Files.readAllBytes(files.base());
            ManifestMerge merged =
                    ManifestMerge.byLines(base, Files.readAllBytes(files.ours()), Files.readAllBytes(files.theirs()));
            OutputFiles.replace(ours, driver.marked(merged, base));
            console.warn(driver.nameOf(ours)
                    + " now holds a merge of the lines, as git would make it; check it before you add it");
        } catch (IOException | OutOfMemoryError noLineMerge) {
            leaveBothWhole(files);
            console.warn(driver.nameOf(ours) + " now holds both sides whole, between markers");
        }
    }

    private static boolean isBinary(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return MergedText.isBinary(Slice.of(bytes.readNBytes(MergedText.BINARY_TEST_LENGTH)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** This takes no memory. */
    private void leaveBothWhole(Sides<Path> files) {
        ConflictMarkers markers = driver.markers();
        try (InputStream ours = Files.newInputStream(files.ours());
                InputStream theirs = Files.newInputStream(files.theirs())) {
            List<InputStream> parts = List.of(
                    Slice.of(markers.aboveOurs() + "\n").stream(),
                    ours,
                    Slice.of("\n" + markers.aboveTheirs() + "\n").stream(),
                    theirs,
                    Slice.of("\n" + markers.closing() + "\n").stream());
            OutputFiles.replace(files.ours().toString(), new SequenceInputStream(Collections.enumeration(parts)));
        } catch (IOException e) {
            throw BadInputException.unreadable(files.theirs().toString(), e);
        }
    }
}
