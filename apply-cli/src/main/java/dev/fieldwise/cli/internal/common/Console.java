package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Progress;
import dev.fieldwise.manifests.internal.text.Text;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The three standard streams, in UTF-8 whatever the locale. Results go to standard output, and all else to standard error. */
public final class Console implements Progress {
    private final InputStream in;
    private final PrintStream bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Set<String> warned = new HashSet<>();
    private final Terminal terminal;
    private final ProgressLine progress;
    private final Deque<AutoCloseable> started = new ConcurrentLinkedDeque<>();
    private boolean inputTaken;

    public Console(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
        this.in = in;
        this.bytes = new PrintStream(out, false, UTF_8);
        this.out = new PrintWriter(bytes, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.terminal = terminal;
        this.progress = new ProgressLine(this.err, Clock.systemUTC());
    }

    /** Has something closed when the command ends, also by a signal. */
    public void atEnd(AutoCloseable part) {
        if (started.isEmpty()) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::end));
        }
        started.push(part);
    }

    public void end() {
        for (AutoCloseable part = started.poll(); part != null; part = started.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                warn("cleaning up failed: " + e.getMessage());
            }
        }
    }

    public InputStream takeInput() {
        if (inputTaken) {
            throw new BadInputException("standard input ('-') can be read only once");
        }
        inputTaken = true;
        return in;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        progress.erase();
        return err;
    }

    /** Whether somebody sits at a terminal, and could answer a question. */
    public boolean isWatched() {
        return terminal.showsProgress();
    }

    public boolean showsColour() {
        return terminal.showsColour();
    }

    /** Writes to standard output at once, and in one piece. */
    public void write(byte[] content) {
        out.flush();
        bytes.writeBytes(content);
        bytes.flush();
    }

    /** Writes one line of results, in which nothing may steer the terminal. */
    public void print(String line) {
        progress.erase();
        out.append(Text.inert(line)).append('\n');
    }

    /** Counts items off on a terminal, if they take long. */
    @Override
    public void advance(String activity, int done, int total) {
        if (terminal.showsProgress()) {
            progress.show(activity, done, total);
        }
    }

    public void warn(Finding finding) {
        warn(finding.toString());
    }

    /** Gives each warning once. */
    public void warn(String message) {
        if (warned.add(message)) {
            report("warning: " + message);
        }
    }

    public void error(String message) {
        report("error: " + message);
    }

    /** Writes one line. Names in it come from files, so nothing in it may steer the terminal. */
    public void report(String line) {
        err().println(Text.inert(line));
    }
}
