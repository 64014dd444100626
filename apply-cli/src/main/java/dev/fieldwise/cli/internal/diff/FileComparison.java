package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.compare.RenameMatcher;
import dev.fieldwise.manifests.internal.compare.StoredEquivalence;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs the documents of two files or folders, and compares each pair. */
final class FileComparison {
    private static final FieldPath REPLICAS = FieldPath.of("spec", "replicas");

    private final Comparing comparing;
    private final String namespace;
    private final Console console;
    private final StoredEquivalence storedAlike;

    /** The documents that were read from a file or folder of this name. */
    record Source(String name, List<Document> documents) {
        /** The document's file inside the folder, or nothing if the source is a file. */
        String fileOf(Document document) {
            Path file = Path.of(document.position().source());
            return file.startsWith(name) ? Path.of(name).relativize(file).toString() : "";
        }
    }

    /** The file and the count tell apart only documents that have no name to themselves. */
    private record Key(String object, String file, int count) {}

    FileComparison(Comparing comparing, String namespace, Console console) {
        this.comparing = comparing;
        this.namespace = namespace;
        this.console = console;
        this.storedAlike = new StoredEquivalence(comparing.catalog());
    }

    /** @param findsRenames false for a patch, which cannot rename an object */
    List<ObjectDiff> compare(Source before, Source after, boolean findsRenames) {
        Set<String> repeated = repeatedIn(before);
        repeated.addAll(repeatedIn(after));
        Map<Key, Document> oldDocuments = byKey(before, repeated);
        Map<Key, Document> newDocuments = byKey(after, repeated);
        Map<Document, Document> origins = new HashMap<>();
        newDocuments.forEach((key, latest) -> {
            if (oldDocuments.containsKey(key) && prefixOf(latest).isEmpty()) {
                origins.put(latest, oldDocuments.get(key));
            }
        });
        Map<String, List<Document>> oldFamilies = families(before, new HashSet<>(origins.values()), findsRenames);
        families(after, origins.keySet(), findsRenames)
                .forEach((family, members) -> origins.putAll(
                        RenameMatcher.pair(oldFamilies.getOrDefault(family, List.of()), members, this::countChanges)));

        Set<Document> succeeded = new HashSet<>(origins.values());
        List<ObjectDiff> diffs = new ArrayList<>();
        console.forEach(
                "comparing",
                List.copyOf(newDocuments.entrySet()),
                entry -> diffs.add(compare(entry.getKey(), origins.get(entry.getValue()), entry.getValue())));
        oldDocuments.forEach((key, old) -> {
            if (!succeeded.contains(old)) {
                diffs.add(compare(key, old, null));
            }
        });
        return diffs;
    }

    private ObjectDiff compare(Key key, @Nullable Document old, @Nullable Document latest) {
        Document shown = requireNonNull(latest == null ? old : latest);
        Target target = targetOf(shown);
        String title = (prefixOf(shown).isEmpty() ? Catalog.label(target) : target + prefixOf(shown) + "*")
                + (key.file.isEmpty() ? "" : " in " + key.file)
                + (key.count > 1 ? " (number " + key.count + ")" : "");
        ObjectDiff diff = compare(target, title, valueOf(old), valueOf(latest));
        return old == null || latest == null ? diff : diff.with(List.of(), notes(diff, old.value(), latest.value()));
    }

    private ObjectDiff compare(Target target, String title, JsonNode before, JsonNode after) {
        Topology topology = comparing.catalog().topologyOf(target, before, after);
        return comparing.compare(
                target, title, before, after, topology, counted -> storedAlike.undo(target, before, counted, topology));
    }

    private int countChanges(Document old, Document latest) {
        return compare(targetOf(latest), "", old.value(), latest.value())
                .changes()
                .size();
    }

    private List<String> notes(ObjectDiff diff, JsonNode before, JsonNode after) {
        String oldName = Target.of(before).name();
        if (!oldName.equals(diff.target().name()) && !diff.changes().isEmpty()) {
            return List.of("renamed from " + oldName);
        }
        // Unlike other defaults, this one is often another manager's to set.
        Topology topology = comparing.catalog().topologyOf(diff.target(), before, after);
        boolean setsReplicas = after.path("spec").hasNonNull("replicas");
        if (setsReplicas == before.path("spec").hasNonNull("replicas")
                || diff.changes().stream().anyMatch(change -> REPLICAS.startsWith(change.path()))
                || comparing.ignoredIn(before, after, topology).stream().anyMatch(REPLICAS::startsWith)) {
            return List.of();
        }
        return List.of(REPLICAS + (setsReplicas ? " now states" : " no longer states")
                + " its default, which matters only if something else scales this object");
    }

    /** The documents that are not paired yet and may be by their content, grouped with those that they could be versions of. */
    private Map<String, List<Document>> families(Source source, Set<Document> paired, boolean findsRenames) {
        Map<String, List<Document>> families = new HashMap<>();
        for (Document document : source.documents) {
            Target target = targetOf(document);
            Optional<String> family = prefixOf(document).isEmpty()
                    ? RenameMatcher.stemOf(target)
                            .filter(stem -> findsRenames)
                            .map(stem -> target.kind() + " " + target.namespace() + "/" + stem)
                    : Optional.of(identity(document));
            family.filter(name -> !paired.contains(document))
                    .ifPresent(name -> families.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(document));
        }
        return families;
    }

    private Set<String> repeatedIn(Source source) {
        Map<String, Document> seen = new HashMap<>();
        Set<String> repeated = new HashSet<>();
        for (Document document : source.documents) {
            Target target = targetOf(document);
            Document twin = seen.putIfAbsent(identity(document), document);
            if (target.name().isEmpty() || target.kind().isEmpty()) {
                repeated.add(identity(document));
            } else if (twin != null && repeated.add(identity(document))) {
                console.warn(document.position() + ": " + target + " is also at " + twin.position()
                        + ", so its copies are matched by file and order");
            }
        }
        return repeated;
    }

    private Map<Key, Document> byKey(Source source, Set<String> repeated) {
        Map<Key, Document> documents = new LinkedHashMap<>();
        Map<List<String>, Integer> counts = new HashMap<>();
        for (Document document : source.documents) {
            String object = identity(document);
            String file = repeated.contains(object) ? source.fileOf(document) : "";
            documents.put(new Key(object, file, counts.merge(List.of(object, file), 1, Integer::sum)), document);
        }
        return documents;
    }

    private Target targetOf(Document document) {
        Target target = Target.of(document.value());
        return target.name().isEmpty() && prefixOf(document).isEmpty()
                ? target
                : comparing.catalog().placed(target, namespace);
    }

    private String identity(Document document) {
        Target target = targetOf(document);
        return Kind.groupOf(target.apiVersion()) + " " + target + " " + prefixOf(document);
    }

    /** The {@code generateName} of an object with no name, or else the empty string. */
    private static String prefixOf(Document document) {
        Target target = Target.of(document.value());
        return target.name().isEmpty() && !target.kind().isEmpty()
                ? document.value().path("metadata").path("generateName").asText("")
                : "";
    }

    private static JsonNode valueOf(@Nullable Document document) {
        return document == null ? MissingNode.getInstance() : document.value();
    }
}
