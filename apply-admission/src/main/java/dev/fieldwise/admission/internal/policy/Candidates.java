package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * Finds the bindings or webhooks whose rules may take a request. It reads the objects of two kinds only when they change, and the
 * rules once for each sort of request.
 */
final class Candidates<T> {
    private final BiFunction<List<JsonNode>, List<JsonNode>, List<T>> reader;
    private final BiPredicate<T, RequestSort> concerns;
    private volatile Index<T> index = new Index<>(List.of(), List.of(), List.of(), Map.of());

    private record Index<T>(
            List<JsonNode> first, List<JsonNode> second, List<T> all, Map<RequestSort, List<T>> bySort) {}

    Candidates(BiFunction<List<JsonNode>, List<JsonNode>, List<T>> reader, BiPredicate<T, RequestSort> concerns) {
        this.reader = reader;
        this.concerns = concerns;
    }

    List<T> among(List<JsonNode> first, List<JsonNode> second, AdmissionRequest request) {
        if (first.isEmpty() && second.isEmpty()) {
            return List.of();
        }
        Index<T> current = index;
        if (!current.first.equals(first) || !current.second.equals(second)) {
            current = new Index<>(first, second, reader.apply(first, second), new ConcurrentHashMap<>());
            index = current;
        }
        List<T> all = current.all;
        return current.bySort.computeIfAbsent(
                RequestSort.of(request),
                sort -> all.stream().filter(each -> concerns.test(each, sort)).toList());
    }
}
