package dev.fieldwise.model.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paths such as {@code spec.template.spec}. Rules spell them as constants, so there are few, and each is split once. */
public final class DottedPaths {
    private static final Map<String, List<String>> STEPS = new ConcurrentHashMap<>();

    private DottedPaths() {}

    public static List<String> steps(String path) {
        List<String> steps = STEPS.get(path);
        return steps != null ? steps : STEPS.computeIfAbsent(path, unused -> List.of(path.split("\\.", -1)));
    }
}
