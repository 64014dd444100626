package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schema;
import java.util.List;

/** How this run compares objects. */
record Comparing(Catalog catalog, List<FieldPath> ignored, Secrets secrets) {
    /** Either value may be a missing node. */
    ObjectDiff compare(Target target, String title, JsonNode before, JsonNode after, Topology topology) {
        Schema schema = catalog.versionOf(target).map(KindVersion::schema).orElse(null);
        JsonNode counted = after.isMissingNode()
                ? after
                : Leniency.undo(
                        before.isMissingNode() ? JsonNodeFactory.instance.objectNode() : before,
                        after,
                        topology,
                        schema,
                        ignored);
        Differ differ = new Differ(topology, before, counted);
        List<Change> masked = differ.changes().stream()
                .map(change -> change.masked(secrets, target))
                .toList();
        boolean showsSecrets = !masked.stream()
                .map(Change::after)
                .toList()
                .equals(differ.changes().stream().map(Change::after).toList());
        return new ObjectDiff(target, title, masked, differ.patch(), showsSecrets, List.of(), List.of());
    }
}
