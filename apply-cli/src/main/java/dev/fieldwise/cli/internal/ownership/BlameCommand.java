package dev.fieldwise.cli.internal.ownership;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Subresource;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fieldwise blame}. */
@Command(
        name = "blame",
        sortOptions = false,
        description = "Show live objects with the owners of each field beside it.",
        footerHeading = "%nExample:%n",
        footer = "  kubectl get deployment web -o yaml --show-managed-fields | fieldwise blame -")
public final class BlameCommand implements Callable<Integer> {
    @Mixin
    Snapshot snapshot = new Snapshot();

    @Mixin
    Secrets secrets = new Secrets();

    private final Console console;

    public BlameCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        console.out()
                .print(snapshot.read(console, Subresource.NONE).stream()
                        .map(object -> Blame.of(object, secrets))
                        .collect(joining("---\n")));
        return ExitCode.DONE;
    }
}
