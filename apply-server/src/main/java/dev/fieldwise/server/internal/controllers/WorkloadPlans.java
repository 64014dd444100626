package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.testing.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How each workload is to roll out, and how far it has come. It outlasts the controllers that read it. */
public final class WorkloadPlans {
    private static final Set<String> KINDS = Set.of("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job");
    private static final Duration NEVER = Duration.ofDays(36_500);

    private final Plan usual;
    private final Map<Target, Plan> plans = new ConcurrentHashMap<>();
    private final Map<String, Progress> byUid = new ConcurrentHashMap<>();

    enum Phase {
        UNDER_WAY,
        READY,
        FAILED
    }

    private record Plan(Duration delay, Phase end, Instant since) {}

    /** Since when a generation has been there, and the phase that was last written for it. */
    private record Progress(
            long generation, Instant since, @Nullable Phase written) {}

    /** What a workload is to show now, and for how long. */
    record Step(Phase phase, Optional<Duration> left, boolean isNews) {}

    WorkloadPlans(Duration delay) {
        usual = new Plan(delay, Phase.READY, Instant.EPOCH);
    }

    /** The name may be {@code *}. Each change is made through the consumer. */
    Workload of(Target named, BooleanSupplier hasCompleted, Consumer<Runnable> change) {
        if (!KINDS.contains(named.kind())) {
            throw new IllegalArgumentException("a workload is one of " + new TreeSet<>(KINDS));
        }
        BiConsumer<Duration, Phase> plan =
                (delay, end) -> change.accept(() -> plans.put(named, new Plan(delay, end, Instant.now())));
        return new Workload() {
            @Override
            public void hold() {
                delay(NEVER);
            }

            @Override
            public void delay(Duration pause) {
                plan.accept(pause, Phase.READY);
            }

            @Override
            public void release() {
                delay(Duration.ZERO);
            }

            @Override
            public void fail() {
                if (hasCompleted.getAsBoolean()) {
                    throw new IllegalStateException(
                            "the " + named + " has completed; hold or fail it before it is created");
                }
                plan.accept(Duration.ZERO, Phase.FAILED);
            }
        };
    }

    public Runnable checkpoint() {
        Map<Target, Plan> planned = Map.copyOf(plans);
        Map<String, Progress> progress = Map.copyOf(byUid);
        return () -> {
            clear();
            plans.putAll(planned);
            byUid.putAll(progress);
        };
    }

    public void clear() {
        plans.clear();
        byUid.clear();
    }

    Step stepOf(StoredObject workload) {
        Instant now = Instant.now();
        long generation = workload.object().at("/metadata/generation").longValue();
        Progress progress = byUid.merge(
                workload.uid(),
                new Progress(generation, now, null),
                (known, fresh) -> known.generation == generation ? known : fresh);
        Optional<Plan> own = planFor(workload);
        Plan plan = own.orElse(usual);
        Duration left = Duration.between(
                now, Collections.max(List.of(plan.since, progress.since)).plus(plan.delay));
        Phase phase = left.compareTo(Duration.ZERO) > 0 ? Phase.UNDER_WAY : plan.end;
        boolean isSeen = workload.object().at("/status/observedGeneration").longValue() >= generation;
        return new Step(
                phase,
                Optional.of(left).filter(any -> phase == Phase.UNDER_WAY),
                progress.written == null
                        ? !isSeen || own.isPresent()
                        : progress.written != phase || (!isSeen && !workload.isOf("batch/v1", "Job")));
    }

    void wrote(StoredObject workload, Phase phase) {
        byUid.computeIfPresent(workload.uid(), (uid, known) -> new Progress(known.generation, known.since, phase));
    }

    void forget(StoredObject workload) {
        byUid.remove(workload.uid());
    }

    /** A ReplicaSet goes by its Deployment. */
    private Optional<Plan> planFor(StoredObject workload) {
        Target own = workload.target();
        JsonNode owner = workload.object().at("/metadata/ownerReferences/0");
        boolean follows =
                own.kind().equals("ReplicaSet") && Members.text(owner, "kind").equals("Deployment");
        return Stream.of(follows ? Members.text(owner, "name") : own.name(), "*")
                .map(name -> plans.get(new Target("", follows ? "Deployment" : own.kind(), own.namespace(), name)))
                .filter(Objects::nonNull)
                .max(Comparator.comparing(Plan::since));
    }
}
