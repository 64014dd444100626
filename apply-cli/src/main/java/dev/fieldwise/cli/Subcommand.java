package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.apply.ApplyCommand;
import dev.fieldwise.cli.internal.batch.BatchCommand;
import dev.fieldwise.cli.internal.cluster.SnapshotCommand;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.conformance.ConformanceCommand;
import dev.fieldwise.cli.internal.diff.DiffCommand;
import dev.fieldwise.cli.internal.merge.MergeCommand;
import dev.fieldwise.cli.internal.ownership.BlameCommand;
import dev.fieldwise.cli.internal.ownership.ExtractCommand;
import dev.fieldwise.cli.internal.ownership.LeftoversCommand;
import dev.fieldwise.cli.internal.ownership.TransferCommand;
import dev.fieldwise.cli.internal.schema.ExplainCommand;
import dev.fieldwise.cli.internal.schema.LintCommand;
import dev.fieldwise.cli.internal.schema.ValidateCommand;
import dev.fieldwise.cli.internal.serve.ServeCommand;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The subcommands, in the order of the help. Building one is a good part of start-up, so a run builds only what it needs. */
enum Subcommand {
    APPLY,
    DIFF,
    SNAPSHOT,
    MERGE,
    BLAME,
    EXTRACT,
    TRANSFER,
    LEFTOVERS,
    VALIDATE,
    EXPLAIN,
    LINT,
    SERVE,
    CONFORMANCE,
    BATCH,
    COMPLETION;

    /** The one that the arguments start with. */
    static Optional<Subcommand> calledBy(List<String> arguments) {
        for (Subcommand subcommand : values()) {
            if (arguments.indexOf(subcommand.toString()) == 0) {
                return Optional.of(subcommand);
            }
        }
        return Optional.empty();
    }

    Object create(Console console) {
        return switch (this) {
            case APPLY -> new ApplyCommand(console);
            case DIFF -> new DiffCommand(console);
            case SNAPSHOT -> new SnapshotCommand(console);
            case MERGE -> new MergeCommand(console);
            case BLAME -> new BlameCommand(console);
            case EXTRACT -> new ExtractCommand(console);
            case TRANSFER -> new TransferCommand(console);
            case LEFTOVERS -> new LeftoversCommand(console);
            case VALIDATE -> new ValidateCommand(console);
            case EXPLAIN -> new ExplainCommand(console);
            case LINT -> new LintCommand(console);
            case SERVE -> new ServeCommand(console);
            case CONFORMANCE -> new ConformanceCommand(console);
            case BATCH -> new BatchCommand(console);
            case COMPLETION -> new CompletionCommand(console);
        };
    }

    /** Enough for a line in the list of commands: a description, and no flags. */
    CommandSpec summary(Console console) {
        CommandSpec summary = CommandSpec.create();
        summary.usageMessage()
                .description(
                        create(console).getClass().getAnnotation(Command.class).description());
        return summary;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
