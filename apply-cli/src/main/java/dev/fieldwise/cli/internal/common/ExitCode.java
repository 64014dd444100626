package dev.fieldwise.cli.internal.common;

/** What the command's exit status means. Programs rely on these. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int FINDINGS = 1;
    public static final int BAD_INPUT = 2;
    public static final int CONFLICTS = 3;

    private ExitCode() {}
}
