package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.handler.Target;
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
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs the documents of two files or folders, and compares each pair. */
final class FileComparison {
    private final Comparing comparing;
    private final String namespace;
    private final Console console;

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
    }

    List<ObjectDiff> compare(Source before, Source after) {
        Set<String> repeated = repeatedIn(before);
        repeated.addAll(repeatedIn(after));
        Map<Key, Document> oldDocuments = byKey(before, repeated);
        Map<Key, Document> newDocuments = byKey(after, repeated);
        List<Key> keys = Stream.concat(newDocuments.keySet().stream(), oldDocuments.keySet().stream())
                .distinct()
                .toList();
        List<ObjectDiff> diffs = new ArrayList<>();
        console.forEach("comparing", keys, key -> {
            Document latest = requireNonNull(newDocuments.getOrDefault(key, oldDocuments.get(key)));
            Target target = targetOf(latest);
            String title = Catalog.label(target)
                    + (key.file.isEmpty() ? "" : " in " + key.file)
                    + (key.count > 1 ? " (number " + key.count + ")" : "");
            Topology topology = comparing.catalog().topologyOf(target);
            diffs.add(comparing.compare(
                    target, title, valueOf(oldDocuments.get(key)), valueOf(newDocuments.get(key)), topology));
        });
        return diffs;
    }

    private Set<String> repeatedIn(Source source) {
        Map<String, Document> seen = new HashMap<>();
        Set<String> repeated = new HashSet<>();
        for (Document document : source.documents) {
            Target target = targetOf(document);
            Document twin = seen.putIfAbsent(identity(target), document);
            if (target.name().isEmpty() || target.kind().isEmpty()) {
                repeated.add(identity(target));
            } else if (twin != null && repeated.add(identity(target))) {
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
            String object = identity(targetOf(document));
            String file = repeated.contains(object) ? source.fileOf(document) : "";
            documents.put(new Key(object, file, counts.merge(List.of(object, file), 1, Integer::sum)), document);
        }
        return documents;
    }

    private Target targetOf(Document document) {
        Target target = Target.of(document.value());
        return target.name().isEmpty() ? target : comparing.catalog().placed(target, namespace);
    }

    private static String identity(Target target) {
        return Kind.groupOf(target.apiVersion()) + " " + target;
    }

    private static JsonNode valueOf(@Nullable Document document) {
        return document == null ? MissingNode.getInstance() : document.value();
    }
}
