package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.diff.DiffOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The flags of {@code diff} that say what is compared. */
final class ComparisonOptions {
    private static final Pattern COMMENT = Pattern.compile("^\\s*#.*|\\s#[^\"]*$");

    @Option(
            names = "--ignore",
            paramLabel = "[KIND:]PATH",
            description =
                    "A field that is no difference, with all below it. [*] stands for every item, and * for any part of a key."
                            + " A key alone, such as 'checksum/*', names labels and annotations. Repeatable.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--ignore-file",
            paramLabel = "FILE",
            description = "Values for --ignore, one on each line. Repeatable.")
    List<String> ignoreFiles = new ArrayList<>();

    @Option(names = "--all-files", description = "Read every file in the folders OLD and NEW, whatever its name.")
    boolean readsAllFiles;

    /** With the rules of the flag, and then those of the files. */
    DiffOptions options(Console console) {
        DiffOptions options = new DiffOptions();
        List<String> errors = new ArrayList<>();
        for (String rule : ignored) {
            try {
                options.ignore(rule);
            } catch (IllegalArgumentException e) {
                errors.add("Invalid value for option '--ignore': " + e.getMessage());
            }
        }
        for (String file : ignoreFiles) {
            List<String> lines = new InputFiles(console).text(file).lines().toList();
            for (int index = 0; index < lines.size(); index++) {
                String place = InputFiles.label(file) + ":" + (index + 1) + ": ";
                String text = COMMENT.matcher(lines.get(index)).replaceFirst("").strip();
                try {
                    if (!text.isEmpty()) {
                        options.ignore(text, place + text);
                    }
                } catch (IllegalArgumentException e) {
                    errors.add(place + e.getMessage());
                }
            }
        }
        BadInputException.throwIfAny(errors);
        return options;
    }
}
