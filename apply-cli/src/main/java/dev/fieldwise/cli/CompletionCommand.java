package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code fieldwise completion}. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and flags in bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  source <(fieldwise completion)")
final class CompletionCommand implements Callable<Integer> {
    enum Shell {
        BASH,
        ZSH
    }

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh. One script serves both.")
    Shell shell = Shell.BASH;

    private final Console console;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        console.out().print(AutoComplete.bash("fieldwise", Parsers.of(List.of(), console)));
        return ExitCode.DONE;
    }
}
