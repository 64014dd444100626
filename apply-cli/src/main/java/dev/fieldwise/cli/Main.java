package dev.fieldwise.cli;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Heap;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.cli.internal.merge.Rescue;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Parsers.turnOffUnusedFeatures();
        Preloading.startFor(List.of(args));
        Launcher.endWithIt();
        int exitCode = run(
                new Console(
                        System.in,
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        Terminal.ofThisProcess()),
                args);
        ClassArchive.orderIfMissing();
        System.exit(Launcher.statusFor(exitCode));
    }

    static int run(Console console, String... args) {
        int exitCode = execute(console, args);
        console.end();
        if (exitCode == ExitCode.BAD_INPUT) {
            Rescue.afterFailure(List.of(args), console);
        }
        return exitCode;
    }

    private static int execute(Console console, String... args) {
        int exitCode = ExitCode.DONE;
        try {
            if (Version.isAllThatIsAsked(List.of(args))) {
                console.out().println(Version.line());
            } else {
                exitCode = Parsers.of(List.of(args), console).execute(args);
            }
        } catch (OutOfMemoryError e) {
            console.error(Heap.shortage());
            return ExitCode.BAD_INPUT;
        } catch (StackOverflowError | LinkageError bug) {
            return new ErrorHandler(console).report(bug);
        }
        if (console.out().checkError()) {
            console.error("the output could not be written");
            return ExitCode.BAD_INPUT;
        }
        return exitCode;
    }
}
