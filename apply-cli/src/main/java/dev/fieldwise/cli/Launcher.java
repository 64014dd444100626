package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.common.ExitCode;
import java.util.Optional;
import java.util.stream.Stream;

/** What the command owes to the script that started it and waits for it. With {@code java} run directly, there is none. */
final class Launcher extends Thread {
    /** The script's process id, which is 0 on Windows. */
    private static final String PROPERTY = "fieldwise.launcher";

    private static final int ADDED_TO_EXIT_CODES = 100;
    /** Most commands are over by then, and never pay for a look. */
    private static final long FIRST_LOOK_MILLIS = 1000;

    private static final long PAUSE_MILLIS = 250;

    private final long pid;

    private Launcher(long pid) {
        super("launcher-watch");
        this.pid = pid;
        setDaemon(true);
    }

    /** A JVM that fails by itself ends with 0, 1 or 3 too. The script takes the 100 off again, and makes 2 of all else. */
    static int statusFor(int exitCode) {
        return System.getProperty(PROPERTY) == null ? exitCode : ADDED_TO_EXIT_CODES + exitCode;
    }

    /** Whoever kills the script means the command, and no script can pass every signal on. */
    static void endWithIt() {
        long pid = Long.getLong(PROPERTY, 0);
        if (pid > 0) {
            new Launcher(pid).start();
        }
    }

    @Override
    public void run() {
        try {
            Thread.sleep(FIRST_LOOK_MILLIS);
            while (!isGone()) {
                Thread.sleep(PAUSE_MILLIS);
            }
            System.exit(ExitCode.BAD_INPUT);
        } catch (InterruptedException | OutOfMemoryError ignored) {
            // The command goes on unwatched, and reports a lack of memory itself.
        }
    }

    /** Another script, such as a version manager's, may stand in between. A Java in a container of its own sees no parent. */
    private boolean isGone() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        return parent.isPresent()
                && Stream.iterate(parent, Optional::isPresent, child -> child.flatMap(ProcessHandle::parent))
                        .noneMatch(ancestor -> ancestor.orElseThrow().pid() == pid);
    }
}
