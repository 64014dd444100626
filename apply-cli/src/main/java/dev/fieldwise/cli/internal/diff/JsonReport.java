package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.Owner;
import java.util.List;
import java.util.Map;

/** The reports for programs. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode changes(List<ObjectDiff> diffs, Secrets secrets) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ArrayNode objects = report.putArray("objects");
        diffs.stream().filter(ObjectDiff::isWorthShowing).forEach(diff -> {
            ObjectNode object = identify(objects.addObject(), diff.target()).put("status", diff.status());
            ArrayNode changes = object.putArray("changes");
            for (Change change : diff.changes()) {
                ObjectNode entry = changes.addObject()
                        .put("type", change.type().toString())
                        .put("path", change.path().toString());
                entry.setAll(Map.of("old", change.before(), "new", change.after()));
                entry.removeIf(JsonNode::isMissingNode);
            }
            ArrayNode conflicts = object.putArray("conflicts");
            diff.conflicts().forEach(conflict -> describe(conflict, diff.target(), secrets, conflicts.addObject()));
            diff.notes().forEach(object.putArray("notes")::add);
        });
        return report;
    }

    /** The patch itself if there is one object, and otherwise each patch that does something, with its target. */
    static JsonNode patches(List<ObjectDiff> diffs) {
        BadInputException.throwIfAny(diffs.stream()
                .filter(ObjectDiff::patchShowsSecrets)
                .map(diff -> "the patch would show values of " + diff.title() + "; allow that with --show-secrets")
                .toList());
        if (diffs.size() == 1) {
            return diffs.get(0).patch();
        }
        ArrayNode patches = JsonNodeFactory.instance.arrayNode();
        diffs.stream()
                .filter(diff -> !diff.patch().isEmpty())
                .forEach(diff -> identify(
                        patches.addObject()
                                .<ObjectNode>set("patch", diff.patch())
                                .putObject("target"),
                        diff.target()));
        return patches;
    }

    private static void describe(Conflict conflict, Target target, Secrets secrets, ObjectNode entry) {
        entry.put("path", conflict.path().toString());
        Map.of("live", conflict.live(), "config", conflict.applied(), "lastApplied", conflict.lastApplied())
                .forEach((name, value) -> entry.set(name, secrets.masked(value, conflict.path(), target)));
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

    private static ObjectNode identify(ObjectNode entry, Target target) {
        return entry.put("apiVersion", target.apiVersion())
                .put("kind", target.kind())
                .put("namespace", target.namespace())
                .put("name", target.name());
    }
}
