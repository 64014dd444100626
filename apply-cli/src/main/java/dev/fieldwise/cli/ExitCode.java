package dev.fieldwise.cli;

/** What the command's exit status means. Programs rely on these. */
final class ExitCode {
    static final int DONE = 0;
    static final int BAD_INPUT = 2;
    static final int CONFLICTS = 3;

    private ExitCode() {}
}
