package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** The three standard streams, in UTF-8 whatever the locale. Results go to standard output, and all else to standard error. */
final class Console {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Set<String> warned = new HashSet<>();
    private boolean inputTaken;

    Console(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintWriter(out, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
    }

    InputStream takeInput() {
        if (inputTaken) {
            throw new BadInputException("standard input ('-') can be read only once");
        }
        inputTaken = true;
        return in;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Gives each warning once. */
    void warn(String message) {
        if (warned.add(message)) {
            report("warning: " + message);
        }
    }

    void error(String message) {
        report("error: " + message);
    }

    /** Writes one line. Names in it come from files, so nothing in it may steer the terminal. */
    void report(String line) {
        err.println(line.replaceAll("\\p{Cc}", "\uFFFD"));
    }
}
