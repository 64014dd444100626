package dev.fieldwise.manifests.diff;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.compare.RenameMatcher;
import dev.fieldwise.manifests.internal.compare.StoredEquivalence;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs the documents of two files or folders, and compares each pair. */
final class FileComparison {
    private static final FieldPath REPLICAS = FieldPath.of("spec", "replicas");

    private final ObjectComparison comparing;
    private final DiffOptions options;
    private final Catalog catalog;
    private final Consumer<Finding> findings;
    private final Set<Document> otherDocuments = new HashSet<>();

    /** The file and the count tell apart only documents that have no name to themselves. */
    private record Key(String object, String file, int count) {}

    FileComparison(ObjectComparison comparing, Consumer<Finding> findings) {
        this.comparing = comparing;
        this.options = comparing.options();
        this.catalog = comparing.catalog();
        this.findings = findings;
    }

    List<ObjectDiff> compare(Manifests before, Manifests after) {
        otherDocuments.addAll(before.otherDocuments());
        otherDocuments.addAll(after.otherDocuments());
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
        Map<String, List<Document>> oldFamilies = families(before, new HashSet<>(origins.values()));
        families(after, origins.keySet())
                .forEach((family, members) -> origins.putAll(
                        RenameMatcher.pair(oldFamilies.getOrDefault(family, List.of()), members, this::countChanges)));

        Set<Document> succeeded = new HashSet<>(origins.values());
        List<ObjectDiff> diffs = new ArrayList<>();
        options.progress.forEach(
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
        if (old == null || latest == null) {
            return diff;
        }
        List<Diagnostic> found = new ArrayList<>(notes(diff, old.value(), latest.value()));
        // Equal documents are equal by any schema, and one that comes or goes is shown whole.
        if (!diff.changes().isEmpty() && !otherDocuments.contains(latest)) {
            catalog.lackOfSchema(target, old.value(), latest.value()).ifPresent(found::add);
        }
        return diff.adding(found.stream()
                .map(note -> new Finding(note, latest.position(), target))
                .toList());
    }

    private ObjectDiff compare(Target target, String title, JsonNode before, JsonNode after) {
        Topology topology = catalog.topologyOf(target, before, after);
        StoredEquivalence storedAlike = new StoredEquivalence(catalog);
        return comparing.compare(
                target,
                title,
                before,
                after,
                topology,
                counted -> storedAlike.undo(target, before, counted, topology),
                Set.of());
    }

    private int countChanges(Document old, Document latest) {
        return compare(targetOf(latest), "", old.value(), latest.value())
                .changes()
                .size();
    }

    private List<Diagnostic> notes(ObjectDiff diff, JsonNode before, JsonNode after) {
        String oldName = Target.of(before).name();
        if (!oldName.equals(diff.target().name()) && !diff.changes().isEmpty()) {
            return List.of(Diagnostic.of(Code.RENAMED, "renamed from " + oldName));
        }
        // Unlike other defaults, this one is often another manager's to set.
        Topology topology = catalog.topologyOf(diff.target(), before, after);
        boolean setsReplicas = after.path("spec").hasNonNull("replicas");
        if (setsReplicas == before.path("spec").hasNonNull("replicas")
                || diff.changes().stream().anyMatch(change -> REPLICAS.startsWith(change.path()))
                || comparing.ignoredIn(before, after, topology).stream().anyMatch(REPLICAS::startsWith)) {
            return List.of();
        }
        return List.of(Diagnostic.of(
                Code.STATED_DEFAULT,
                REPLICAS + (setsReplicas ? " now states" : " no longer states")
                        + " its default, which matters only if something else scales this object"));
    }

    /** The documents that are not paired yet and may be by their content, grouped with those that they could be versions of. */
    private Map<String, List<Document>> families(Manifests source, Set<Document> paired) {
        Map<String, List<Document>> families = new HashMap<>();
        for (Document document : source.documents()) {
            Target target = targetOf(document);
            Optional<String> family = prefixOf(document).isEmpty()
                    ? RenameMatcher.stemOf(target)
                            .filter(stem -> options.findsRenames && !options.comparesOwners)
                            .map(stem -> target.kind() + " " + target.namespace() + "/" + stem)
                    : Optional.of(identity(document));
            family.filter(name -> !paired.contains(document))
                    .ifPresent(name -> families.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(document));
        }
        return families;
    }

    private Set<String> repeatedIn(Manifests source) {
        Map<String, Document> seen = new HashMap<>();
        Set<String> repeated = new HashSet<>();
        for (Document document : source.documents()) {
            Target target = targetOf(document);
            Document twin = seen.putIfAbsent(identity(document), document);
            if (target.name().isEmpty() || target.kind().isEmpty()) {
                repeated.add(identity(document));
            } else if (twin != null && repeated.add(identity(document))) {
                findings.accept(Finding.at(
                        document.position(),
                        Code.DUPLICATE_OBJECT,
                        target + " is also at " + twin.position() + ", so its copies are matched by file and order"));
            }
        }
        return repeated;
    }

    private Map<Key, Document> byKey(Manifests source, Set<String> repeated) {
        Map<Key, Document> documents = new LinkedHashMap<>();
        Map<List<String>, Integer> counts = new HashMap<>();
        for (Document document : Stream.concat(source.documents().stream(), source.otherDocuments().stream())
                .toList()) {
            String object = identity(document);
            String file = repeated.contains(object) || otherDocuments.contains(document)
                    ? SourceComparison.inside(
                                    source, Path.of(document.position().source()))
                            .map(Path::toString)
                            .orElse("")
                    : "";
            documents.put(new Key(object, file, counts.merge(List.of(object, file), 1, Integer::sum)), document);
        }
        return documents;
    }

    private Target targetOf(Document document) {
        Target target = Target.of(document.value());
        return (target.name().isEmpty() && prefixOf(document).isEmpty()) || otherDocuments.contains(document)
                ? target
                : catalog.placed(target, options.namespace);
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
