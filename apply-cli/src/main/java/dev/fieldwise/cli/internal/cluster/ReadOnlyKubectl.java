package dev.fieldwise.cli.internal.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.ManifestReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kubectl on the PATH, so that every login works. Only its commands that read are offered. */
final class ReadOnlyKubectl {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int AT_ONCE = 4;
    private static final Pattern FORBIDDEN = Pattern.compile("Error from server \\(Forbidden\\): (\\S+)");

    private final List<String> flags;
    private final Console console;

    /** What a login plugin says on kubectl's standard error when all goes well, without its digits, which tell the time. */
    private final Set<String> chatter = ConcurrentHashMap.newKeySet();

    /** What one run printed. kubectl goes on after an error, so there can be both output and errors. */
    record Answer(int exitCode, String text, List<String> errors) {

        /** The resources that the account may not read. */
        List<String> forbidden() {
            return errors.stream()
                    .map(FORBIDDEN::matcher)
                    .filter(Matcher::lookingAt)
                    .map(match -> match.group(1))
                    .distinct()
                    .toList();
        }

        Answer orFail(String what) {
            if (exitCode != 0) {
                String reasons = errors.stream()
                        .distinct()
                        .map(line -> "\nkubectl: " + line)
                        .collect(joining());
                throw new BadInputException(what + " could not be read from the cluster" + reasons);
            }
            return this;
        }

        /** Fails unless the server gave an answer, be it an error. */
        Answer orFailIfUnanswered(String what) {
            return isServerError() ? this : orFail(what);
        }

        boolean isServerError() {
            return exitCode != 0 && errors.stream().anyMatch(line -> line.startsWith("Error from server"));
        }

        /** Whether something failed, and only for being forbidden. */
        boolean isOnlyForbidden() {
            return !errors.isEmpty()
                    && errors.stream().allMatch(line -> FORBIDDEN.matcher(line).lookingAt());
        }
    }

    ReadOnlyKubectl(List<String> flags, Console console) {
        this.flags = flags;
        this.console = console;
    }

    /** The first request, which gives the server's version. A login may need the user, so kubectl's words are passed on at once. */
    JsonNode logIn() {
        Process kubectl = start(List.of("get", "--raw", "/version"));
        CompletableFuture<Void> shown = inThread(() -> {
            try (Reader words = kubectl.errorReader(UTF_8)) {
                for (int letter = words.read(); letter >= 0; letter = words.read()) {
                    console.err().append((char) letter).flush();
                }
            }
            return null;
        });
        try (InputStream output = new BufferedInputStream(kubectl.getInputStream())) {
            int first = output.read();
            if (first == 'P') {
                // "Please enter Username", which no server takes any more.
                kubectl.destroyForcibly();
                throw new BadInputException("the kubeconfig's context has no credentials");
            }
            String text = (char) first + new String(output.readAllBytes(), UTF_8);
            shown.join();
            if (exitCodeOf(kubectl) != 0) {
                throw new BadInputException(
                        "the cluster could not be reached, or refused the login; kubectl's reason is above");
            }
            return JsonText.parse(text);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("the server that kubectl points at does not answer as a cluster does");
        }
    }

    Answer raw(String path) {
        Answer answer = run(List.of("get", "--raw", path));
        if (answer.exitCode() == 0) {
            answer.errors().forEach(line -> chatter.add(withoutDigits(line)));
        }
        return answer;
    }

    /** The namespace is empty for the context's. Whatever the words are, kubectl takes none of them for a flag. */
    Answer get(String namespace, List<String> options, List<String> words) {
        List<String> arguments = new ArrayList<>(List.of("get", "--output=json", "--show-managed-fields"));
        if (!namespace.isEmpty()) {
            arguments.add("--namespace=" + namespace);
        }
        arguments.addAll(options);
        arguments.add("--");
        arguments.addAll(words);
        return run(arguments);
    }

    /** Those of some objects that are there. */
    Answer getNamed(String namespace, String resource, List<String> names) {
        return get(
                namespace,
                List.of("--ignore-not-found"),
                Stream.concat(Stream.of(resource), names.stream()).toList());
    }

    /** Lists kinds, which are named as for {@code kubectl get}. The namespace is empty for all. */
    Answer list(String namespace, String selector, List<String> resources) {
        return get(
                namespace,
                List.of("--selector=" + selector, "--all-namespaces=" + namespace.isEmpty()),
                List.of(String.join(",", resources)));
    }

    Answer apiResources() {
        return run(List.of("api-resources", "--output=wide"));
    }

    Answer namespaceOfContext() {
        return run(List.of("config", "view", "--minify", "--output=jsonpath={.contexts[0].context.namespace}"));
    }

    /** Cuts a list up, so that neither a command line nor an answer grows too long. */
    static <T> List<List<T>> inBatches(List<T> items, int size) {
        return IntStream.iterate(0, start -> start < items.size(), start -> start + size)
                .mapToObj(start -> items.subList(start, Math.min(items.size(), start + size)))
                .toList();
    }

    /** Asks about each item, a few at a time. The answers are in the items' order. */
    <T> Map<T, Answer> forEach(Collection<T> items, Function<T, Answer> ask) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            Map<T, CompletableFuture<Answer>> running = new LinkedHashMap<>();
            items.forEach(item -> running.put(item, CompletableFuture.supplyAsync(() -> ask.apply(item), threads)));
            Map<T, Answer> answers = new LinkedHashMap<>();
            console.forEach(
                    "reading the cluster",
                    List.copyOf(running.entrySet()),
                    each -> answers.put(each.getKey(), joined(each.getValue())));
            return answers;
        } finally {
            threads.shutdownNow();
        }
    }

    private Answer run(List<String> arguments) {
        Process kubectl = start(arguments);
        CompletableFuture<byte[]> errors =
                inThread(() -> kubectl.getErrorStream().readAllBytes());
        byte[] output = joined(inThread(() -> kubectl.getInputStream().readNBytes(ManifestReader.LARGEST_FILE + 1)));
        if (output.length > ManifestReader.LARGEST_FILE) {
            kubectl.destroyForcibly();
            return new Answer(
                    1, "", List.of("the answer is larger than " + (ManifestReader.LARGEST_FILE >> 20) + " MiB"));
        }
        return new Answer(
                exitCodeOf(kubectl),
                new String(output, UTF_8),
                new String(joined(errors), UTF_8)
                        .lines()
                        // Deprecations, and the log of discovery.
                        .filter(line -> !line.matches("Warning: .*|[IWE]\\d{4} .*|\\s*"))
                        .filter(line -> !chatter.contains(withoutDigits(line)))
                        .toList());
    }

    private static String withoutDigits(String line) {
        return line.replaceAll("\\d", "");
    }

    private Process start(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("kubectl"));
        command.addAll(flags);
        command.addAll(arguments);
        try {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectInput(
                            console.isWatched() ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE);
            // The user's kuberc would add flags to our commands. An older kubectl knows no flag that turns it off.
            builder.environment().put("KUBERC", "off");
            Process kubectl = builder.start();
            kubectl.getOutputStream().close();
            // kubectl's own --request-timeout would turn off the login of a Pod's service account.
            kubectl.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).exceptionally(late -> {
                console.error("the cluster gave no answer within " + PATIENCE.toMinutes() + " minutes");
                kubectl.descendants().forEach(ProcessHandle::destroyForcibly);
                return kubectl.destroyForcibly();
            });
            return kubectl;
        } catch (IOException e) {
            throw new BadInputException("reading a cluster needs kubectl on the PATH");
        }
    }

    private static int exitCodeOf(Process kubectl) {
        return kubectl.onExit().join().exitValue();
    }

    private static <T> CompletableFuture<T> inThread(Callable<T> reading) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return reading.call();
                    } catch (Exception e) {
                        throw new BadInputException("kubectl's output could not be read: " + e.getMessage());
                    }
                },
                task -> new Thread(task).start());
    }

    private static <T> T joined(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
