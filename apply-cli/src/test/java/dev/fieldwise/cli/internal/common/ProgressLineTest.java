package dev.fieldwise.cli.internal.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final StringWriter terminal = new StringWriter();
    private Instant now = Instant.EPOCH;

    private final ProgressLine progress = new ProgressLine(new PrintWriter(terminal), new Clock() {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    });

    @Test
    void appearsOnlyInALongRunAndLeavesNothingBehind() {
        progress.show("reading", 1, 3);
        now = now.plusSeconds(2);
        progress.show("reading", 2, 3);
        progress.show("reading", 3, 3);

        assertThat(terminal).hasToString("\r\033[Kreading: 2 of 3\r\033[K");
    }
}
