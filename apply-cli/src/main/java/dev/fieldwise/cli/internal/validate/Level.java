package dev.fieldwise.cli.internal.validate;

import java.util.Locale;

/** Whether a finding fails the run. SARIF and GitHub have the same names for these. */
enum Level {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
