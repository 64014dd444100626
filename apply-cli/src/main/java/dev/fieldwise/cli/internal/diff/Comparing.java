package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import dev.fieldwise.manifests.internal.compare.IgnoredFields;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** How this run compares objects. */
record Comparing(Catalog catalog, List<IgnoreRule> ignored, Secrets secrets) {
    /** Either value may be a missing node. */
    ObjectDiff compare(Target target, String title, JsonNode before, JsonNode after, Topology topology) {
        return compare(target, title, before, after, topology, UnaryOperator.identity());
    }

    List<FieldPath> ignoredIn(JsonNode before, JsonNode after, Topology topology) {
        return ignored.stream()
                .flatMap(each -> Stream.of(before, after).flatMap(object -> each.pathsIn(object, topology).stream()))
                .distinct()
                .toList();
    }

    /** Compares, with a last step that takes back more from the new value. */
    ObjectDiff compare(
            Target target,
            String title,
            JsonNode before,
            JsonNode after,
            Topology topology,
            UnaryOperator<JsonNode> undoMore) {
        Schema schema = catalog.versionOf(target).map(KindVersion::schema).orElse(null);
        List<FieldPath> paths = new ArrayList<>(ignoredIn(before, after, topology));
        if (JsonValues.equal(before, after)) {
            return new ObjectDiff(
                    target, title, List.of(), JsonNodeFactory.instance.arrayNode(), false, List.of(), List.of());
        }
        // Two versions of an object are in one namespace, whether or not both name it.
        if (isPlaced(before) && isPlaced(after)) {
            paths.add(FieldPath.of("metadata", "namespace"));
        }
        JsonNode counted = after.isMissingNode()
                ? after
                : IgnoredFields.undo(
                        before.isMissingNode() ? JsonNodeFactory.instance.objectNode() : before,
                        after,
                        topology,
                        schema,
                        paths);
        Differ differ = new Differ(topology, before, undoMore.apply(counted));
        if (differ.changes().isEmpty()) {
            return new ObjectDiff(target, title, List.of(), differ.patch(), false, List.of(), List.of());
        }
        Mask mask = maskFor(before, after);
        List<Change> masked = new ArrayList<>();
        boolean showsSecrets = false;
        for (Change change : differ.changes()) {
            Change shown = change.masked(mask);
            masked.add(shown);
            showsSecrets |= change.patchShowsMoreThan(shown);
        }
        return new ObjectDiff(target, title, masked, differ.patch(), showsSecrets, List.of(), List.of());
    }

    Mask maskFor(JsonNode before, JsonNode after) {
        return secrets.maskFor(catalog, List.of(before, after));
    }

    private static boolean isPlaced(JsonNode object) {
        JsonNode namespace = object.path("metadata").path("namespace");
        return object.has("kind") && (namespace.isTextual() || namespace.isNull() || namespace.isMissingNode());
    }
}
