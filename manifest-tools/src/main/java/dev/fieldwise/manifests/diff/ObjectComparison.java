package dev.fieldwise.manifests.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import dev.fieldwise.manifests.internal.compare.IgnoredFields;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Compares two versions of an object, by the rules of one run. */
record ObjectComparison(Catalog catalog, DiffOptions options, List<IgnoreRule> ignored, Set<IgnoreRule> used) {
    ObjectComparison(Catalog catalog, DiffOptions options, IgnoreRule... builtIn) {
        this(
                catalog,
                options,
                Stream.concat(options.ignored.stream(), Stream.of(builtIn)).toList(),
                new HashSet<>());
    }

    /** The same run, for objects of other schemas. */
    ObjectComparison by(Schemas schemas) {
        return new ObjectComparison(new Catalog(schemas), options, ignored, used);
    }

    /** A warning for each of the user's rules that has named nothing. */
    List<Finding> unusedRules() {
        return options.ignored.stream()
                .filter(rule -> !used.contains(rule))
                .map(IgnoreRule::unused)
                .toList();
    }

    Set<FieldPath> ignoredIn(JsonNode before, JsonNode after, Topology topology) {
        Set<FieldPath> paths = new LinkedHashSet<>();
        for (IgnoreRule rule : ignored) {
            List<FieldPath> found = new ArrayList<>(rule.pathsIn(before, topology));
            found.addAll(rule.pathsIn(after, topology));
            if (!found.isEmpty()) {
                used.add(rule);
                paths.addAll(found);
            }
        }
        return paths;
    }

    /** Either value may be a missing node. The last step takes back more from the new one. */
    ObjectDiff compare(
            Target target,
            String title,
            JsonNode before,
            JsonNode after,
            Topology topology,
            UnaryOperator<JsonNode> undoMore,
            Set<String> credentials) {
        Schema schema = catalog.versionOf(target).map(KindVersion::schema).orElse(null);
        List<FieldPath> paths = new ArrayList<>(ignoredIn(before, after, topology));
        if (JsonValues.equal(before, after)) {
            return ObjectDiff.withoutChanges(target, title);
        }
        // Two versions of an object are in one namespace, whether or not both name it.
        if (isPlaced(before) && isPlaced(after)) {
            paths.add(FieldPath.of("metadata", "namespace"));
        }
        JsonNode old = before.isMissingNode() ? JsonNodeFactory.instance.objectNode() : before;
        JsonNode counted = after.isMissingNode() ? after : IgnoredFields.undo(old, after, topology, schema, paths);
        return describe(
                target,
                title,
                new TopologyDiff(topology, before, undoMore.apply(counted)),
                () -> Mask.of(catalog.schemas(), List.of(before, after)).knowing(credentials));
    }

    ObjectDiff describe(Target target, String title, TopologyDiff differ, Supplier<Mask> credentials) {
        if (differ.changes.isEmpty()) {
            return ObjectDiff.withoutChanges(target, title);
        }
        Mask mask = options.showsSecrets ? Mask.NONE : credentials.get();
        List<Difference> masked = new ArrayList<>();
        boolean patchLeaks = false;
        for (Difference change : differ.changes) {
            Difference shown = change.masked(mask);
            masked.add(shown);
            patchLeaks |= change.patchShowsMoreThan(shown);
        }
        return ObjectDiff.of(target, title, masked, patchLeaks ? Optional.empty() : Optional.of(differ.patch));
    }

    List<OwnershipChange> masked(List<OwnershipChange> changes, JsonNode before, JsonNode after) {
        if (changes.isEmpty()) {
            return changes;
        }
        Mask mask = options.showsSecrets ? Mask.NONE : Mask.of(catalog.schemas(), List.of(before, after));
        return changes.stream().map(change -> change.masked(mask)).toList();
    }

    private static boolean isPlaced(JsonNode object) {
        JsonNode namespace = object.path("metadata").path("namespace");
        return object.has("kind") && (namespace.isTextual() || namespace.isNull() || namespace.isMissingNode());
    }
}
