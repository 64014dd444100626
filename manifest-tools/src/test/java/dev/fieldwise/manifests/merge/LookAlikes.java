package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two random edits of a list whose items look alike. Unlike the merge, it knows which item is which. */
final class LookAlikes {
    private static final List<String> WORDS = List.of("create", "get", "list", "patch", "watch");
    private static final List<Set<String>> USUAL_WORDS =
            List.of(Set.of("get"), Set.of("get", "list"), Set.of("get", "list", "watch"), Set.copyOf(WORDS));

    /** A file around its items, and an item around its subject, its mode and its words. */
    enum Shape {
        RULES(
                "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [%s]}",
                "{apiGroups: [g], resources: [%1$s], verbs: %3$s}"),
        TOLERATIONS(
                "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {tolerations: [%s]}}",
                "{effect: %2$s, key: %1$s, operator: Equal, value: '%3$s'}"),
        NETWORK_RULES(
                "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: n}, spec: {ingress: [%s]}}",
                "{from: [{podSelector: {matchLabels: {app: %1$s, tier: %2$s}}}],"
                        + " ports: [{protocol: TCP}], more: %3$s}"),
        ROUTES(
                "{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: v}, spec: {http: [%s]}}",
                "{match: [{uri: {prefix: /api/%1$s}}], corsPolicy: {allowHeaders: %3$s}, timeout: %2$s}"),
        NAMED("{jobs: [%s]}", "{name: %1$s, mode: %2$s, words: %3$s}"),
        NESTED("{groups: [{of: [%s]}, {of: []}]}", "[[%1$s, %2$s], %3$s]");

        private final String file;
        private final String item;

        Shape(String file, String item) {
            this.file = file;
            this.item = item;
        }
    }

    enum Style {
        BLOCK,
        FLOW,
        JSON
    }

    private record Item(String subject, String mode, Set<String> words) {}

    private final Shape shape;
    private final Random random;
    private final Sides<List<Item>> lists;
    private int subjects;

    LookAlikes(Shape shape, long seed) {
        this.shape = shape;
        this.random = new Random(seed);
        List<Item> base =
                Stream.generate(this::newItem).limit(2 + random.nextInt(4)).toList();
        this.lists = new Sides<>(base, edited(base), edited(base));
    }

    Sides<String> files(Style style) {
        return lists.map(items -> {
            String flow = shape.file.formatted(
                    items.stream().map(this::text).collect(Collectors.joining(",\n ", "\n ", "\n")));
            return switch (style) {
                case FLOW -> "---\n" + flow + "\n";
                case BLOCK -> ManifestWriter.yaml(List.of(value(flow)));
                case JSON -> ManifestWriter.json(value(flow));
            };
        });
    }

    /** The items that a merged file holds. */
    List<JsonNode> itemsOf(String file) {
        JsonNode list = value(file)
                .at(
                        switch (shape) {
                            case RULES -> "/rules";
                            case TOLERATIONS -> "/spec/tolerations";
                            case NETWORK_RULES -> "/spec/ingress";
                            case ROUTES -> "/spec/http";
                            case NAMED -> "/jobs";
                            case NESTED -> "/groups/0/of";
                        });
        List<JsonNode> items = new ArrayList<>();
        list.forEach(item -> items.add(sorted(item)));
        return items;
    }

    /** The items with all their edits, but for any that one side deleted and the other edited. */
    List<JsonNode> truth() {
        return versions().stream()
                .filter(item -> item.base().isEmpty() || item.stream().allMatch(Optional::isPresent))
                .map(item ->
                        item.base().isEmpty() ? item.changed().orElseThrow() : both(item.map(Optional::orElseThrow)))
                .map(this::valueOf)
                .toList();
    }

    boolean hasDispute() {
        return versions().stream().anyMatch(this::isDisputed);
    }

    /** Whether a side deleted a disputed item and added one. That can be the very text of an edit, or a rename. */
    boolean hasReplacement() {
        return versions().stream().filter(this::isDisputed).anyMatch(item -> {
            List<Item> side = item.ours().isEmpty() ? lists.ours() : lists.theirs();
            Set<String> old = lists.base().stream().map(Item::subject).collect(Collectors.toSet());
            return side.stream().anyMatch(added -> !old.contains(added.subject));
        });
    }

    private boolean isDisputed(Sides<Optional<Item>> item) {
        return item.map(version -> version.map(this::text)).clash()
                && !item.stream().allMatch(Optional::isPresent);
    }

    /** Every version of every item. */
    List<JsonNode> written() {
        return lists.stream().flatMap(List::stream).map(this::valueOf).toList();
    }

    private List<Sides<Optional<Item>>> versions() {
        Map<String, Sides<Optional<Item>>> versions = new TreeMap<>();
        lists.stream()
                .flatMap(List::stream)
                .map(Item::subject)
                .forEach(subject -> versions.put(
                        subject,
                        lists.map(items -> items.stream()
                                .filter(item -> item.subject.equals(subject))
                                .findFirst())));
        return List.copyOf(versions.values());
    }

    private static Item both(Sides<Item> item) {
        return new Item(
                item.base().subject,
                item.map(Item::mode).changed(),
                WORDS.stream()
                        .filter(word -> item.map(version -> version.words.contains(word))
                                .changed())
                        .collect(Collectors.toSet()));
    }

    private List<Item> edited(List<Item> base) {
        List<Item> items = new ArrayList<>(base);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(items.size());
            Item item = items.get(at);
            switch (random.nextInt(items.size() == 1 ? 5 : 7)) {
                case 0, 1 -> items.add(random.nextInt(items.size() + 1), newItem());
                case 2, 3 -> items.set(at, new Item(item.subject, item.mode, toggled(item.words)));
                case 4 -> items.set(at, new Item(item.subject, "slow", item.words));
                case 5 -> items.remove(at);
                default -> items.add(random.nextInt(items.size()), items.remove(at));
            }
        }
        return items;
    }

    private Set<String> toggled(Set<String> words) {
        Set<String> toggled = new TreeSet<>(words);
        String word = WORDS.get(random.nextInt(WORDS.size()));
        if (!toggled.add(word) && toggled.size() > 1) {
            toggled.remove(word);
        }
        return toggled;
    }

    private Item newItem() {
        return new Item(
                "team-" + (char) ('a' + subjects++),
                random.nextBoolean() ? "fast" : "safe",
                USUAL_WORDS.get(random.nextInt(USUAL_WORDS.size())));
    }

    private String text(Item item) {
        return shape.item.formatted(item.subject, item.mode, new TreeSet<>(item.words));
    }

    private JsonNode valueOf(Item item) {
        return sorted(value(text(item)));
    }

    /** The order of the words is no part of the truth. */
    private static JsonNode sorted(JsonNode value) {
        value.forEach(LookAlikes::sorted);
        if (value instanceof ArrayNode list && list.path(0).isTextual()) {
            List<String> words = new ArrayList<>();
            list.forEach(word -> words.add(word.asText()));
            list.removeAll();
            words.stream().sorted().forEach(list::add);
        }
        return value;
    }

    private static JsonNode value(String text) {
        return new ManifestReader(warning -> {})
                .values("", text.startsWith("---") ? text : "---\n" + text)
                .get(0);
    }
}
