package dev.fieldwise.handler.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paths such as {@code spec.template.spec}. Rules spell them as constants, so there are few, and each is split once. */
final class DottedPaths {
    private static final Map<String, List<String>> STEPS = new ConcurrentHashMap<>();

    private DottedPaths() {}

    static List<String> steps(String path) {
        List<String> steps = STEPS.get(path);
        return steps != null ? steps : STEPS.computeIfAbsent(path, unused -> List.of(path.split("\\.", -1)));
    }
}
