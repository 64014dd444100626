package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Strictness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Plays scenarios over HTTP. A server's times have whole seconds, so all take one step together, and then wait for the next. */
final class ServerPlayer {
    private static final int REQUESTS_AT_ONCE = 8;
    private static final Duration BETWEEN_STEPS = Duration.ofSeconds(1);

    private final Cluster cluster;
    private final boolean mayLeaveNamespace;

    /** Nothing tells when a server's caches have a changed CRD or policy, and it holds creations back for a while after a new CRD. */
    private final Duration cacheDelay;

    private final Strictness strictness;
    private final Console console;

    private final IdentityHashMap<Scenario, ServerRun> runs = new IdentityHashMap<>();

    ServerPlayer(
            Cluster cluster, boolean mayLeaveNamespace, Duration cacheDelay, Strictness strictness, Console console) {
        this.cluster = cluster;
        this.mayLeaveNamespace = mayLeaveNamespace;
        this.cacheDelay = cacheDelay;
        this.strictness = strictness;
        this.console = console;
    }

    List<ScenarioResult> play(List<Scenario> scenarios) {
        List<Scenario> playable = scenarios.stream()
                .filter(scenario -> whySkipped(scenario).isEmpty())
                .toList();
        console.forEach(
                "playing groups of scenarios",
                Waves.of(playable, this::isClusterScoped, this::affectsOthers),
                this::playTogether);
        return scenarios.stream()
                .map(scenario -> runs.containsKey(scenario)
                        ? runs.get(scenario).result()
                        : ScenarioResult.skipped(scenario, whySkipped(scenario).orElseThrow()))
                .toList();
    }

    /** What the server answered to each step, if the scenario was played to its end. */
    List<JsonNode> answersTo(Scenario scenario) {
        ServerRun run = runs.get(scenario);
        return run != null && run.result().status() == ScenarioResult.Status.PASSED ? run.answers() : List.of();
    }

    private Optional<String> whySkipped(Scenario scenario) {
        if (scenario.specified()
                || scenario.steps().stream()
                        .anyMatch(step -> step.request().path("op").asText().endsWith("-way"))) {
            return Optional.of("it is specified by us, and no server has its flow");
        }
        boolean needsCrd =
                scenario.steps().stream().anyMatch(step -> step.request().has("crd"));
        return !mayLeaveNamespace && (needsCrd || isClusterScoped(scenario) || affectsOthers(scenario))
                ? Optional.of("it needs a CRD or another cluster-scoped object; allow that with --allow-cluster-scoped")
                : Optional.empty();
    }

    private boolean affectsOthers(Scenario scenario) {
        return OtherObjects.reachBeyondNamespace(scenario, cluster);
    }

    private boolean isClusterScoped(Scenario scenario) {
        return scenario.steps().stream()
                .map(Step::request)
                .anyMatch(request -> request.has("crd")
                        ? request.at("/crd/spec/scope").asText().equals("Cluster")
                        : cluster.resource(
                                        request.path("apiVersion").asText(),
                                        request.path("kind").asText())
                                .filter(resource -> !resource.path("namespaced").asBoolean())
                                .isPresent());
    }

    private void playTogether(List<Scenario> wave) {
        ExecutorService threads = Executors.newFixedThreadPool(REQUESTS_AT_ONCE);
        try (Footprint footprint = new Footprint(cluster, cacheDelay, console)) {
            List<ServerRun> active = new ArrayList<>();
            wave.forEach(scenario -> active.add(
                    runs.computeIfAbsent(scenario, unused -> new ServerRun(scenario, cluster, footprint, strictness))));
            while (!active.isEmpty()) {
                Set<JsonNode> installed = new HashSet<>();
                active.forEach(run -> run.newCrd()
                        .filter(crd -> !installed.contains(crd))
                        .ifPresent(crd -> run.attempt(() -> {
                            footprint.install(crd);
                            installed.add(crd);
                        })));
                active.removeIf(ServerRun::isOver);
                boolean storedOthers =
                        active.stream()
                                .map(run -> CompletableFuture.supplyAsync(run::storeOthers, threads))
                                .toList()
                                .stream()
                                .map(CompletableFuture::join)
                                .reduce(false, Boolean::logicalOr);
                Duration forCaches = storedOthers || !installed.isEmpty() ? cacheDelay : Duration.ZERO;
                Duration forTimes = active.stream().anyMatch(ServerRun::hasStored) ? BETWEEN_STEPS : Duration.ZERO;
                Cluster.pause(Collections.max(List.of(forCaches, forTimes)));
                active.removeIf(ServerRun::isOver);
                active.stream()
                        .map(run -> CompletableFuture.runAsync(run::advance, threads))
                        .toList()
                        .forEach(CompletableFuture::join);
                active.removeIf(ServerRun::isOver);
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
