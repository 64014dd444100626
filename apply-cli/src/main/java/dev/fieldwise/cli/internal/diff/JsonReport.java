package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.ObjectPatch;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.Owner;
import java.util.List;
import java.util.Map;

/** The reports for programs. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode changes(List<ObjectDiff> diffs) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ArrayNode objects = report.putArray("objects");
        diffs.stream().filter(ObjectDiff::isWorthShowing).forEach(diff -> {
            ObjectNode object = ObjectPatch.identity(diff.target()).put("status", diff.status());
            objects.add(object);
            diff.whyUnknown().ifPresent(reason -> object.put("reason", reason));
            ArrayNode changes = object.putArray("changes");
            for (Change change : diff.changes()) {
                ObjectNode entry = changes.addObject()
                        .put("type", change.type().toString())
                        .put("path", change.path().toString());
                entry.setAll(Map.of("old", change.before(), "new", change.after()));
                entry.removeIf(JsonNode::isMissingNode);
            }
            ArrayNode conflicts = object.putArray("conflicts");
            diff.conflicts().forEach(conflict -> describe(conflict, conflicts.addObject()));
            diff.notes().forEach(object.putArray("notes")::add);
        });
        return report;
    }

    static JsonNode patches(List<ObjectDiff> diffs) {
        BadInputException.throwIfAny(diffs.stream()
                .filter(ObjectDiff::patchShowsSecrets)
                .map(diff -> "the patch would show values of " + diff.title() + "; allow that with --show-secrets")
                .toList());
        return ObjectPatch.asOne(diffs.stream()
                .map(diff -> new ObjectPatch(diff.target(), diff.patch()))
                .toList());
    }

    private static void describe(Conflict conflict, ObjectNode entry) {
        entry.put("path", conflict.path().toString());
        Map.of("live", conflict.live(), "config", conflict.applied(), "lastApplied", conflict.lastApplied())
                .forEach(entry::set);
        entry.removeIf(JsonNode::isMissingNode);
        Owner owner = conflict.owner();
        if (owner != null) {
            entry.putObject("owner")
                    .put("manager", owner.manager())
                    .put("operation", owner.operation().toString())
                    .put("apiVersion", owner.apiVersion())
                    .put("subresource", owner.subresource());
        }
    }
}
