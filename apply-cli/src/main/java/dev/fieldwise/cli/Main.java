package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.apply.ApplyCommand;
import dev.fieldwise.cli.internal.batch.BatchCommand;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.cli.internal.conformance.ConformanceCommand;
import dev.fieldwise.cli.internal.diff.DiffCommand;
import dev.fieldwise.cli.internal.merge.MergeCommand;
import dev.fieldwise.cli.internal.ownership.BlameCommand;
import dev.fieldwise.cli.internal.ownership.ExtractCommand;
import dev.fieldwise.cli.internal.ownership.TransferCommand;
import dev.fieldwise.cli.internal.schema.ExplainCommand;
import dev.fieldwise.cli.internal.schema.LintCommand;
import dev.fieldwise.cli.internal.schema.ValidateCommand;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.yaml.ManifestException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(
                new Console(
                        System.in,
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        Terminal.ofThisProcess()),
                args));
    }

    static int run(Console console, String... args) {
        int exitCode = commandLine(console, args.length > 0 ? args[0] : "").execute(args);
        if (console.out().checkError()) {
            console.error("the output could not be written");
            return ExitCode.BAD_INPUT;
        }
        return exitCode;
    }

    /** Building a subcommand is a good part of start-up, so the others are built only if none is called. */
    private static CommandLine commandLine(Console console, String called) {
        Map<String, Supplier<Object>> subcommands = new LinkedHashMap<>();
        subcommands.put("apply", () -> new ApplyCommand(console));
        subcommands.put("diff", () -> new DiffCommand(console));
        subcommands.put("merge", () -> new MergeCommand(console));
        subcommands.put("blame", () -> new BlameCommand(console));
        subcommands.put("extract", () -> new ExtractCommand(console));
        subcommands.put("transfer", () -> new TransferCommand(console));
        subcommands.put("validate", () -> new ValidateCommand(console));
        subcommands.put("explain", () -> new ExplainCommand(console));
        subcommands.put("lint", () -> new LintCommand(console));
        subcommands.put("conformance", () -> new ConformanceCommand(console));
        subcommands.put("batch", () -> new BatchCommand(console));
        subcommands.put("completion", () -> new CompletionCommand(console, () -> commandLine(console, "")));
        if (subcommands.containsKey(called)) {
            subcommands.keySet().retainAll(Set.of(called));
        }
        CommandLine command = new CommandLine(new RootCommand());
        subcommands.forEach((name, subcommand) -> command.addSubcommand(name, subcommand.get()));
        return command.setOut(console.out())
                .setErr(console.err())
                .setColorScheme(Help.defaultColorScheme(console.showsColour() ? Help.Ansi.ON : Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(FieldPath.class, Main::path)
                .setParameterExceptionHandler((error, unused) -> badUsage(error, console))
                .setExecutionExceptionHandler((error, unused, parsed) -> failure(error, console));
    }

    private static FieldPath path(String text) {
        try {
            return FieldPath.parse(text);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    private static int badUsage(CommandLine.ParameterException error, Console console) {
        console.error(String.valueOf(error.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(error, console.err());
        console.err().println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static int failure(Exception error, Console console) {
        if (error instanceof BadInputException
                || error instanceof ManifestException
                || error instanceof InvalidSchemaException) {
            String.valueOf(error.getMessage()).lines().forEach(console::error);
        } else {
            console.error("this is a bug in fieldwise; please report it with what follows");
            error.printStackTrace(console.err());
        }
        return ExitCode.BAD_INPUT;
    }
}
