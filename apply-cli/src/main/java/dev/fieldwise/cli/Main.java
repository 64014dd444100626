package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.apply.ApplyCommand;
import dev.fieldwise.cli.internal.batch.BatchCommand;
import dev.fieldwise.cli.internal.cluster.SnapshotCommand;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Heap;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.cli.internal.conformance.ConformanceCommand;
import dev.fieldwise.cli.internal.diff.DiffCommand;
import dev.fieldwise.cli.internal.merge.MergeCommand;
import dev.fieldwise.cli.internal.merge.Rescue;
import dev.fieldwise.cli.internal.ownership.BlameCommand;
import dev.fieldwise.cli.internal.ownership.ExtractCommand;
import dev.fieldwise.cli.internal.ownership.TransferCommand;
import dev.fieldwise.cli.internal.schema.ExplainCommand;
import dev.fieldwise.cli.internal.schema.LintCommand;
import dev.fieldwise.cli.internal.schema.ValidateCommand;
import dev.fieldwise.cli.internal.serve.ServeCommand;
import dev.fieldwise.merge.FieldPath;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Preloading.start();
        // picocli would search every jar for Groovy, and load the JDBC classes.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java[.](sql|time)[.].*");
        System.exit(run(
                new Console(
                        System.in,
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        Terminal.ofThisProcess()),
                args));
    }

    static int run(Console console, String... args) {
        int exitCode = execute(console, args);
        if (exitCode == ExitCode.BAD_INPUT) {
            Rescue.afterFailure(List.of(args), console);
        }
        return exitCode;
    }

    private static int execute(Console console, String... args) {
        int exitCode;
        try {
            exitCode = commandLine(console, args.length > 0 ? args[0] : "").execute(args);
        } catch (OutOfMemoryError e) {
            console.error(Heap.shortage());
            return ExitCode.BAD_INPUT;
        } catch (StackOverflowError | LinkageError bug) {
            return new Failures(console).report(bug);
        }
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
        subcommands.put("snapshot", () -> new SnapshotCommand(console));
        subcommands.put("merge", () -> new MergeCommand(console));
        subcommands.put("blame", () -> new BlameCommand(console));
        subcommands.put("extract", () -> new ExtractCommand(console));
        subcommands.put("transfer", () -> new TransferCommand(console));
        subcommands.put("validate", () -> new ValidateCommand(console));
        subcommands.put("explain", () -> new ExplainCommand(console));
        subcommands.put("lint", () -> new LintCommand(console));
        subcommands.put("serve", () -> new ServeCommand(console));
        subcommands.put("conformance", () -> new ConformanceCommand(console));
        subcommands.put("batch", () -> new BatchCommand(console));
        subcommands.put("completion", () -> new CompletionCommand(console, () -> commandLine(console, "")));
        if (subcommands.containsKey(called)) {
            subcommands.keySet().retainAll(Set.of(called));
        }
        CommandLine command = new CommandLine(new RootCommand());
        subcommands.forEach((name, subcommand) -> command.addSubcommand(name, subcommand.get()));
        Failures failures = new Failures(console);
        return command.setOut(console.out())
                .setErr(console.err())
                .setColorScheme(Help.defaultColorScheme(console.showsColour() ? Help.Ansi.ON : Help.Ansi.OFF))
                .setExpandAtFiles(false)
                // git passes paths and branches, which may be called anything, even --ours.
                .setAllowOptionsAsOptionParameters(called.equals("merge"))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(FieldPath.class, new PathConverter())
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
    }

    /** Not a lambda: one for an interface of picocli's keeps much of picocli out of the class archive. */
    private static final class PathConverter implements CommandLine.ITypeConverter<FieldPath> {
        @Override
        public FieldPath convert(String text) {
            try {
                return FieldPath.parse(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        }
    }
}
