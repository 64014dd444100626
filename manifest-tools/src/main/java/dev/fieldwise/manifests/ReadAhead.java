package dev.fieldwise.manifests;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ReaderWarning;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Parses files on all cores. What came of each, its warnings and its failure too, is handed over only when it is asked for, so the
 * caller sees just what it would if it read them in turn.
 */
public final class ReadAhead implements AutoCloseable {
    private final ThreadLocal<Worker> workers = ThreadLocal.withInitial(Worker::new);
    private final ExecutorService threads;
    private final Map<Path, Future<Outcome>> outcomes = new HashMap<>();

    private record Outcome(
            List<ReaderWarning> warnings,
            List<Document> documents,
            @Nullable Exception failure) {}

    /** One reader takes all the files of a thread, so that they share their keys and values. */
    private static final class Worker {
        private final List<ReaderWarning> warnings = new ArrayList<>();
        private final ManifestReader reader = ManifestReader.reporting(warnings::add);

        Outcome read(Path file) {
            warnings.clear();
            try {
                List<Document> documents = reader.read(file);
                return new Outcome(List.copyOf(warnings), documents, null);
            } catch (IOException | RuntimeException e) {
                return new Outcome(List.copyOf(warnings), List.of(), e);
            }
        }
    }

    ReadAhead(List<Path> files) {
        threads = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), ReadAhead::daemon);
        files.forEach(
                file -> outcomes.put(file, threads.submit(() -> workers.get().read(file))));
    }

    /** Waits for one of the files, and then behaves as {@link ManifestReader#read(Path)} does. */
    List<Document> read(Path file, Consumer<ReaderWarning> warnings) throws IOException {
        Outcome outcome = await(requireNonNull(outcomes.get(file)));
        outcome.warnings.forEach(warnings);
        if (outcome.failure instanceof IOException unreadable) {
            throw unreadable;
        }
        if (outcome.failure instanceof RuntimeException refusal) {
            throw refusal;
        }
        return outcome.documents;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private static Outcome await(Future<Outcome> outcome) throws InterruptedIOException {
        try {
            return outcome.get();
        } catch (ExecutionException e) {
            // A worker catches all else.
            throw (Error) requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "fieldwise-reader");
        thread.setDaemon(true);
        return thread;
    }
}
