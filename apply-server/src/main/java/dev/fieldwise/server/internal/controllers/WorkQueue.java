package dev.fieldwise.server.internal.controllers;

import java.util.Collections;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What is to be reconciled, each once and in order of asking. What was refused comes back after a while that doubles. */
final class WorkQueue {
    private static final Duration FIRST_DELAY = Duration.ofMillis(100);
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(30);

    private final Set<Task> ready = new LinkedHashSet<>();
    private final Map<Task, Duration> delays = new HashMap<>();
    private final Map<Task, Long> dueAt = new HashMap<>();

    record Task(Controller controller, String key) {}

    void add(Task task) {
        ready.add(task);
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

    /** Whether it is the first failure in a row. */
    boolean failed(Task task) {
        Duration delay = delays.merge(task, FIRST_DELAY, (last, first) -> Collections.min(List.of(last.multipliedBy(2), LONGEST_DELAY)));
        dueAt.put(task, System.nanoTime() + delay.toNanos());
        return delay.equals(FIRST_DELAY);
    }

    /** Brings back what is due, and tells how long the thread may sleep. */
    Duration retryDue() {
        long now = System.nanoTime();
        dueAt.keySet().stream().filter(task -> dueAt.getOrDefault(task, now) - now <= 0).forEach(ready::add);
        dueAt.keySet().removeAll(ready);
        return ready.isEmpty()
                ? Duration.ofNanos(dueAt.values().stream().mapToLong(due -> due - now).min().orElse(LONGEST_DELAY.toNanos()))
                : Duration.ZERO;
    }
}
