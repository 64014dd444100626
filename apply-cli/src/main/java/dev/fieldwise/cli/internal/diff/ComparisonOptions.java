package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags of {@code diff} that say what is compared. */
final class ComparisonOptions {
    private static final Pattern COMMENT = Pattern.compile("^\\s*#.*|\\s#[^\"]*$");

    static final class IgnoredConverter implements ITypeConverter<IgnoreRule> {
        @Override
        public IgnoreRule convert(String text) {
            try {
                return new IgnoreRule(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    @Option(
            names = "--ignore",
            converter = IgnoredConverter.class,
            paramLabel = "[KIND:]PATH",
            description =
                    "A field that is no difference, with all below it. [*] stands for every item, and * for any part of a key."
                            + " A key alone, such as 'checksum/*', names labels and annotations. Repeatable.")
    List<IgnoreRule> ignored = new ArrayList<>();

    @Option(
            names = "--ignore-file",
            paramLabel = "FILE",
            description = "Values for --ignore, one on each line. Repeatable.")
    List<String> ignoreFiles = new ArrayList<>();

    @Option(
            names = "--all-files",
            description = "Read every file in the folders OLD and NEW, whatever its name, and kustomizations too.")
    boolean readsAllFiles;

    /** Those of the flag, and then those of the files. */
    List<IgnoreRule> ignored(Console console) {
        List<IgnoreRule> all = new ArrayList<>(ignored);
        List<String> errors = new ArrayList<>();
        for (String file : ignoreFiles) {
            List<String> lines = new InputFiles(console).text(file).lines().toList();
            for (int index = 0; index < lines.size(); index++) {
                String place = InputFiles.label(file) + ":" + (index + 1) + ": ";
                String text = COMMENT.matcher(lines.get(index)).replaceFirst("").strip();
                try {
                    if (!text.isEmpty()) {
                        all.add(new IgnoreRule(text, place + text));
                    }
                } catch (IllegalArgumentException e) {
                    errors.add(place + e.getMessage());
                }
            }
        }
        BadInputException.throwIfAny(errors);
        return all;
    }

    InputFiles files(Console console) {
        return readsAllFiles ? InputFiles.takingAll(console) : new InputFiles(console);
    }

    /** Reads OLD and NEW. Two folders of which nothing could be read must not pass for equal. */
    List<FileComparison.Source> read(List<String> names, Exclusions exclusions, InputFiles files) {
        List<FileComparison.Source> sides = names.stream()
                .map(name -> new FileComparison.Source(name, files.read(List.of(name), exclusions)))
                .toList();
        InputFiles.Skipped skipped = files.skipped();
        if (skipped.otherFiles() + skipped.documents() > 0
                && sides.stream().allMatch(side -> side.documents().isEmpty())) {
            throw new BadInputException(String.join(", ", names)
                    + ": there is no manifest to compare; --all-files reads the files that were skipped");
        }
        return sides;
    }
}
