package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.apply.KubectlMigration;
import dev.fieldwise.cli.internal.apply.Refusal;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The reports for programs. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode changes(List<ObjectDiff> diffs, List<String> notes, boolean isPreview) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ObjectNode counts = report.putObject("counts");
        Stream.of(Outcome.values()).forEach(outcome -> counts.put(outcome.jsonName, 0));
        Outcome.count(diffs, isPreview).forEach((outcome, count) -> counts.put(outcome.jsonName, count));
        notes.forEach(report.putArray("notes")::add);
        ArrayNode objects = report.putArray("objects");
        diffs.stream().filter(ObjectDiff::isWorthShowing).forEach(diff -> objects.add(describe(diff, isPreview)));
        return report;
    }

    /** An object without a result stands in the list with no patch, since an empty one would say that nothing changes. */
    static JsonNode patches(List<ObjectDiff> diffs) {
        BadInputException.throwIfAny(diffs.stream()
                .filter(ObjectDiff::patchShowsSecrets)
                .map(diff -> "the patch would show values of " + diff.title() + "; allow that with --show-secrets")
                .toList());
        List<ObjectPatch> patches = diffs.stream()
                .map(diff -> new ObjectPatch(diff.target(), diff.patch()))
                .toList();
        if (diffs.stream().allMatch(ObjectDiff::hasResult)) {
            return ObjectPatch.asOne(patches);
        }
        ArrayNode list =
                diffs.size() == 1 ? JsonNodeFactory.instance.arrayNode() : (ArrayNode) ObjectPatch.asOne(patches);
        diffs.stream()
                .filter(diff -> !diff.hasResult())
                .forEach(diff -> list.add(standing(diff).set("target", ObjectPatch.identity(diff.target()))));
        return list;
    }

    private static ObjectNode describe(ObjectDiff diff, boolean isPreview) {
        ObjectNode object = ObjectPatch.identity(diff.target()).setAll(standing(diff));
        ArrayNode changes = object.putArray("changes");
        for (Change change : diff.changes()) {
            ObjectNode entry = changes.addObject()
                    .put("type", change.type().toString())
                    .put("path", change.path().toString());
            entry.setAll(Map.of("old", change.before(), "new", change.after()));
            JsonNodes.removeIf(entry, JsonNode::isMissingNode);
        }
        ArrayNode conflicts = object.putArray("conflicts");
        diff.conflicts().forEach(conflict -> describe(conflict, conflicts.addObject()));
        ArrayNode notes = object.putArray("notes");
        diff.notes().forEach(notes::add);
        List<FieldPath> deleted = diff.doubts().deletedByKubectl();
        object.set("deletedByKubectl", printed(deleted));
        if (!deleted.isEmpty()) {
            notes.add(note(KubectlMigration.warning(deleted), deleted));
        }
        ArrayNode ownership = object.putArray("ownership");
        for (Handover handover : diff.handovers()) {
            notes.add(note(handover.summary(isPreview), handover.paths()));
            ObjectNode entry = ownership.addObject().set("paths", printed(handover.paths()));
            entry.putArray("old")
                    .addAll(handover.before().stream().map(JsonReport::describe).toList());
            entry.putArray("new")
                    .addAll(handover.after().stream().map(JsonReport::describe).toList());
        }
        return object;
    }

    /** The status, and why there is no result. */
    private static ObjectNode standing(ObjectDiff diff) {
        ObjectNode object = JsonNodeFactory.instance.objectNode().put("status", diff.status());
        diff.doubts().whyUnknown().ifPresent(reason -> object.put("reason", reason));
        ArrayNode refusals = object.putArray("refusals");
        for (Refusal refusal : diff.doubts().refusals()) {
            refusals.addObject()
                    .put("file", refusal.position().source())
                    .put("line", refusal.position().line())
                    .put("column", refusal.position().column())
                    .put("path", refusal.problem().path().toString())
                    .put("message", refusal.problem().message());
        }
        return object;
    }

    private static void describe(Conflict conflict, ObjectNode entry) {
        entry.put("path", conflict.path().toString());
        Map.of("live", conflict.live(), "config", conflict.applied(), "lastApplied", conflict.lastApplied())
                .forEach(entry::set);
        JsonNodes.removeIf(entry, JsonNode::isMissingNode);
        Owner owner = conflict.owner();
        if (owner != null) {
            entry.set("owner", describe(owner));
        }
    }

    private static ObjectNode describe(Owner owner) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("manager", owner.manager())
                .put("operation", owner.operation().toString())
                .put("apiVersion", owner.apiVersion())
                .put("subresource", owner.subresource());
    }

    private static String note(String summary, List<FieldPath> paths) {
        return paths.stream().map(FieldPath::toString).collect(joining(", ", summary + ": ", ""));
    }

    private static ArrayNode printed(List<FieldPath> paths) {
        ArrayNode printed = JsonNodeFactory.instance.arrayNode();
        paths.forEach(path -> printed.add(path.toString()));
        return printed;
    }
}
