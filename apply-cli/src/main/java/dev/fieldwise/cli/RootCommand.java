package dev.fieldwise.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What the subcommands hang from. */
@Command(
        name = "fieldwise",
        description = "Kubernetes server-side apply, with no cluster.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Version.class,
        footerHeading = "%nExamples:%n",
        footer = {"  fieldwise diff -f web.yaml --live snapshot.yaml", "  fieldwise merge --help"},
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:done; no differences, no findings",
            "1:differences or findings",
            "2:bad usage or bad input, or a write that the server would refuse",
            "3:conflicts"
        })
final class RootCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version, and that of the bundled Kubernetes kinds.")
    boolean version;
}
