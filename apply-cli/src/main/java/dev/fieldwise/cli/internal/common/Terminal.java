package dev.fieldwise.cli.internal.common;

import java.util.Objects;

/** What the standard streams lead to. Java cannot tell this for each stream, so the launcher says it. */
public record Terminal(boolean showsColour, boolean showsProgress) {
    public static final Terminal NONE = new Terminal(false, false);

    public static Terminal ofThisProcess() {
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean wantsColour = Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        return new Terminal(
                capable && wantsColour && Boolean.getBoolean("fieldwise.stdout.terminal"),
                capable && Boolean.getBoolean("fieldwise.stderr.terminal"));
    }
}
