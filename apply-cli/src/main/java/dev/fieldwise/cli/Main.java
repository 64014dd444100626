package dev.fieldwise.cli;

import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.yaml.ManifestException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(
                new Console(
                        System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err)),
                args));
    }

    static int run(Console console, String... args) {
        CommandLine command = new CommandLine(new RootCommand());
        Map<String, Supplier<Object>> subcommands = new LinkedHashMap<>();
        subcommands.put("apply", () -> new ApplyCommand(console));
        subcommands.put("batch", () -> new BatchCommand(console));
        // Building a subcommand is a good part of start-up, so the others are built only for help.
        if (args.length > 0 && subcommands.containsKey(args[0])) {
            subcommands.keySet().retainAll(Set.of(args[0]));
        }
        subcommands.forEach((name, subcommand) -> command.addSubcommand(name, subcommand.get()));

        int exitCode = command.setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, unused) -> badUsage(error, console))
                .setExecutionExceptionHandler((error, unused, parsed) -> failure(error, console))
                .execute(args);
        if (console.out().checkError()) {
            console.error("the output could not be written");
            return ExitCode.BAD_INPUT;
        }
        return exitCode;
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
