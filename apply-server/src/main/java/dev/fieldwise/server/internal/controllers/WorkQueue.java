package dev.fieldwise.server.internal.controllers;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What is to be reconciled, each once and in order of asking. What was refused comes back after a while that doubles. */
final class WorkQueue {
    private static final Duration FIRST_DELAY = Duration.ofMillis(100);
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(30);

    private final Set<Task> ready = new LinkedHashSet<>();
    private final Map<Task, Duration> delays = new HashMap<>();
    private final Map<Task, Long> dueAt = new HashMap<>();

    record Task(Controller controller, String key) {}

    /** What takes the keys that a controller names. */
    Consumer<String> of(Controller controller) {
        return key -> ready.add(new Task(controller, key));
    }

    boolean isEmpty() {
        return ready.isEmpty();
    }

    Optional<Task> take() {
        Optional<Task> first = ready.stream().findFirst();
        first.ifPresent(ready::remove);
        return first;
    }

    void succeeded(Task task) {
        delays.remove(task);
        dueAt.remove(task);
    }

    void later(Task task, Duration delay) {
        dueAt.put(
                task,
                System.nanoTime()
                        + Collections.min(List.of(delay, LONGEST_DELAY)).toNanos());
    }

    /** Whether it is the first failure in a row. */
    boolean failed(Task task) {
        Duration delay = delays.merge(
                task, FIRST_DELAY, (last, first) -> Collections.min(List.of(last.multipliedBy(2), LONGEST_DELAY)));
        dueAt.put(task, System.nanoTime() + delay.toNanos());
        return delay.equals(FIRST_DELAY);
    }

    /** Brings back what is due, and tells how long the thread may sleep. */
    Duration retryDue() {
        long now = System.nanoTime();
        long sleep = LONGEST_DELAY.toNanos();
        for (Map.Entry<Task, Long> retry : dueAt.entrySet()) {
            sleep = Math.min(sleep, retry.getValue() - now);
            if (retry.getValue() - now <= 0) {
                ready.add(retry.getKey());
            }
        }
        dueAt.keySet().removeAll(ready);
        return ready.isEmpty() ? Duration.ofNanos(sleep) : Duration.ZERO;
    }
}
