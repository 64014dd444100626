package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.yaml.ManifestException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what ends a command early into messages and an exit code. */
record ErrorHandler(Console console) implements IParameterExceptionHandler, IExecutionExceptionHandler {
    @Override
    public int handleParseException(ParameterException error, String[] arguments) {
        console.error(String.valueOf(error.getMessage()));
        UnmatchedArgumentException.printSuggestions(error, console.err());
        console.err().println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    @Override
    public int handleExecutionException(Exception error, CommandLine command, ParseResult parsed) {
        return report(error);
    }

    int report(Throwable error) {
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
