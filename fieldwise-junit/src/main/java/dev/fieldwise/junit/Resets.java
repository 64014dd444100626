package dev.fieldwise.junit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What a server goes back to after a test: the state after the {@code @BeforeAll} methods of the innermost class that is running. */
final class Resets {
    private final boolean areOn;
    private final Supplier<Runnable> checkpoint;
    private final Deque<String> classes = new ArrayDeque<>();
    private final Map<String, Runnable> restorers = new HashMap<>();

    /** @param checkpoint gives what restores the present state */
    Resets(boolean areOn, Supplier<Runnable> checkpoint) {
        this.areOn = areOn;
        this.checkpoint = checkpoint;
    }

    boolean areOn() {
        return areOn;
    }

    synchronized void enter(String testClass) {
        if (areOn) {
            classes.push(testClass);
        }
    }

    /** JUnit does not tell when the last {@code @BeforeAll} is over, so all that can come next calls this. */
    synchronized void endSetUp() {
        if (!classes.isEmpty()) {
            restorers.computeIfAbsent(classes.peek(), unused -> checkpoint.get());
        }
    }

    synchronized void reset() {
        Optional.ofNullable(classes.peek()).map(restorers::get).ifPresent(Runnable::run);
    }

    synchronized void leave(String testClass) {
        classes.remove(testClass);
        restorers.remove(testClass);
        reset();
    }
}
