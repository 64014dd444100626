package dev.fieldwise.cli.internal.cluster;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Program;
import dev.fieldwise.manifests.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The kubectl on the PATH, so that every login works. Only its commands that read are offered. */
record Kubectl(List<String> flags, Console console) {
    static final Duration PATIENCE = Duration.ofMinutes(5);

    /** In a Pod there is no context, and kubectl takes the Pod's namespace. */
    CompletableFuture<Optional<String>> namespaceOfContext() {
        return CompletableFuture.supplyAsync(
                () -> Optional.of(
                                run("config", "view", "--minify", "--output=jsonpath={.contexts[0].context.namespace}"))
                        .filter(outcome -> outcome.exitCode() == 0)
                        .map(outcome -> outcome.text().isBlank()
                                ? "default"
                                : outcome.text().strip()),
                task -> new Thread(task).start());
    }

    /** What it finds for a word such as {@code deploy/web}, which it never takes for a flag. The namespace is empty for the context's. */
    byte[] get(String namespace, String selector, String word) {
        Program.Outcome outcome = run(
                "get",
                "--output=json",
                "--show-managed-fields",
                "--namespace=" + namespace,
                "--selector=" + selector,
                "--",
                word);
        if (outcome.exitCode() != 0) {
            throw new BadInputException(word + " could not be read from the cluster"
                    + outcome.errors()
                            .lines()
                            // Deprecations, and the log of discovery.
                            .filter(line -> !line.matches("Warning: .*|[IWE]\\d{4} .*|\\s*"))
                            .distinct()
                            .map(line -> "\nkubectl: " + line)
                            .collect(joining()));
        }
        return outcome.output();
    }

    /** It passes on only GETs, from a socket that is for the caller to keep private. */
    Process proxy(Path socket) {
        Program program = program(
                "proxy",
                "--unix-socket=" + socket,
                "--append-server-path",
                "--reject-paths=^$",
                "--reject-methods=^(POST|PUT|PATCH|DELETE)$");
        // A login may need the user.
        ProcessBuilder builder = new ProcessBuilder(program.command())
                .redirectInput(console.isWatched() ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE);
        builder.environment().putAll(program.environment());
        try {
            Process kubectl = builder.start();
            kubectl.getOutputStream().close();
            return kubectl;
        } catch (IOException e) {
            throw missing();
        }
    }

    private Program.Outcome run(String... arguments) {
        return program(arguments).run().orElseThrow(Kubectl::missing);
    }

    /** The user's kuberc would add flags to our commands. An older kubectl knows no flag that turns it off. */
    private Program program(String... arguments) {
        return new Program(
                Stream.of(List.of("kubectl"), flags, List.of(arguments))
                        .flatMap(List::stream)
                        .toList(),
                Map.of("KUBERC", "off"));
    }

    private static BadInputException missing() {
        return new BadInputException("reading a cluster needs kubectl on the PATH");
    }
}
