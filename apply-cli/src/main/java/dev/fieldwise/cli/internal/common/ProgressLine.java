package dev.fieldwise.cli.internal.common;

import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** A count on the terminal's last line. It appears only once a run has gone on for a while. */
final class ProgressLine {
    private static final Duration QUIET_START = Duration.ofSeconds(1);
    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(100);
    private static final String ERASE = "\r\033[K";

    private final PrintWriter terminal;
    private final Clock clock;
    private Instant nextUpdate;
    private boolean showing;

    ProgressLine(PrintWriter terminal, Clock clock) {
        this.terminal = terminal;
        this.clock = clock;
        this.nextUpdate = clock.instant().plus(QUIET_START);
    }

    void show(String activity, int done, int total) {
        if (done >= total) {
            erase();
        } else if (!clock.instant().isBefore(nextUpdate)) {
            terminal.append(ERASE + activity + ": " + done + " of " + total).flush();
            nextUpdate = clock.instant().plus(BETWEEN_UPDATES);
            showing = true;
        }
    }

    void erase() {
        if (showing) {
            terminal.append(ERASE).flush();
            showing = false;
        }
    }
}
