package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.yaml.Document;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the old version of a document whose name does not tell it: the cluster generates that, or it ends in a hash of the content. */
public final class RenameMatcher {
    /** In hexadecimal, or without vowels as kustomize and Kubernetes write them. */
    private static final Pattern HASHED_NAME =
            Pattern.compile("(.+)-(?:(?=[a-f]*[0-9])[0-9a-f]{6,64}|[0-9b-df-hj-np-tv-z]{8,10})");

    private static final int MOST_PAIRS_TO_COMPARE = 2_500;

    private record Pair(Document old, Document latest, int changes) {}

    private RenameMatcher() {}

    /** What is left of the name of a ConfigMap or a Secret without its hash. */
    public static Optional<String> stemOf(Target target) {
        Matcher name = HASHED_NAME.matcher(target.name());
        return target.apiVersion().equals("v1")
                        && Set.of("ConfigMap", "Secret").contains(target.kind())
                        && name.matches()
                ? Optional.of(name.group(1))
                : Optional.empty();
    }

    /** The old version of each new document that has one. Equal ones pair first, and then those with the fewest changes. */
    public static Map<Document, Document> pair(
            List<Document> before, List<Document> after, ToIntBiFunction<Document, Document> changes) {
        Map<Document, Document> origins = new HashMap<>();
        Map<JsonNode, Deque<Document>> byContent = new HashMap<>();
        before.forEach(old -> byContent
                .computeIfAbsent(old.value(), content -> new ArrayDeque<>())
                .add(old));
        for (Document latest : after) {
            Deque<Document> equal = byContent.get(latest.value());
            if (equal != null && !equal.isEmpty()) {
                origins.put(latest, equal.remove());
            }
        }
        Set<Document> taken = new HashSet<>(origins.values());
        List<Document> oldRest =
                before.stream().filter(old -> !taken.contains(old)).toList();
        List<Document> newRest =
                after.stream().filter(latest -> !origins.containsKey(latest)).toList();
        for (Pair pair : candidates(oldRest, newRest, changes)) {
            if (!origins.containsKey(pair.latest) && taken.add(pair.old)) {
                origins.put(pair.latest, pair.old);
            }
        }
        return origins;
    }

    /** The likeliest come first. Where there are too many to compare, their order decides. */
    private static List<Pair> candidates(
            List<Document> before, List<Document> after, ToIntBiFunction<Document, Document> changes) {
        long count = (long) before.size() * after.size();
        if (count == 1 || count > MOST_PAIRS_TO_COMPARE) {
            return IntStream.range(0, Math.min(before.size(), after.size()))
                    .mapToObj(index -> new Pair(before.get(index), after.get(index), 0))
                    .toList();
        }
        return after.stream()
                .flatMap(latest -> before.stream().map(old -> new Pair(old, latest, changes.applyAsInt(old, latest))))
                .sorted(Comparator.comparingInt(Pair::changes))
                .toList();
    }
}
