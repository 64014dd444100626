package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedFields;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What only former managers hold in one object, and its next apply would delete or reset once that is handed over. A default
 * comes back as it was, and so is none.
 *
 * @param fields by path, each with its value and those who hold it
 * @param obstacle why that apply would be refused, or empty
 */
record Leftover(Transfer transfer, List<Field> fields, String obstacle) {
    record Field(FieldPath path, JsonNode value, List<String> managers) {}

    /** @param manifest null for the fields that the manager has applied */
    static Leftover of(TrackedObject object, @Nullable JsonNode manifest, Set<String> former, String manager) {
        Transfer transfer = Transfer.of(object, former, manager, Subresource.NONE);
        JsonNode config = manifest != null ? manifest : object.withKnownFields(owners -> owners.extract(manager));
        ApplyHandler handler = object.catalog().handler();
        WriteRequest apply = WriteRequest.apply(
                        Sops.withStandIns(config, object.manifest().value()), manager)
                .to(object.manifest().target())
                .force(true);
        try {
            JsonNode kept = contentAfter(handler.write(object.manifest().value(), apply));
            Comparison change = object.topology().compare(kept, contentAfter(handler.write(transfer.after(), apply)));
            FieldSet lost = change.removed().union(change.modified());
            return new Leftover(
                    transfer,
                    lost.paths().stream()
                            .filter(path -> isWorthNaming(path, lost)
                                    && !path.equals(FieldPath.of("metadata", "generation"))
                                    && !path.equals(Manifest.LAST_APPLIED))
                            .map(path -> new Field(
                                    path,
                                    object.topology()
                                            .locate(kept, path)
                                            .map(kept::at)
                                            .orElse(MissingNode.getInstance()),
                                    holdersOf(path, object, former)))
                            .toList(),
                    "");
        } catch (RefusedException refusal) {
            return new Leftover(transfer, List.of(), refusal.problems().get(0).toString());
        }
    }

    /** The topmost, but the maps at the top of an object, such as its labels, are named key by key. */
    private static boolean isWorthNaming(FieldPath path, FieldSet lost) {
        Predicate<FieldPath> isOpened = map -> (map.parent().isRoot()
                        || map.parent().equals(FieldPath.of("metadata")))
                && lost.paths().stream().anyMatch(below -> below.parent().equals(map));
        return !isOpened.test(path) && (!lost.contains(path.parent()) || isOpened.test(path.parent()));
    }

    private static List<String> holdersOf(FieldPath path, TrackedObject object, Set<String> former) {
        return object.entries().stream()
                .filter(entry ->
                        entry.fields().reaches(path) || object.owners().of(path).contains(entry.owner()))
                .map(entry -> entry.owner().manager())
                .filter(former::contains)
                .distinct()
                .toList();
    }

    private static JsonNode contentAfter(WriteResult forced) {
        return ManagedFields.with(((WriteResult.Written) forced).object(), List.of());
    }

    boolean isEmpty() {
        return fields.isEmpty() && obstacle.isEmpty();
    }
}
