package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.Difference;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.manifests.diff.OwnershipChange;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.objects.ConflictText;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Position;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The reports for programs. */
final class JsonDiff {
    private JsonDiff() {}

    static JsonNode changes(ManifestDiff diff) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ObjectNode counts = report.putObject("counts");
        Stream.of(DiffOutcome.values()).forEach(outcome -> counts.put(outcome.jsonName(), 0));
        diff.counts().forEach((outcome, count) -> counts.put(outcome.jsonName(), count));
        report.putObject("summary")
                .put("kubernetesVersion", diff.kubernetesVersion())
                .put("mayDiffer", diff.mayDiffer())
                .put("notChecked", diff.gaps().size())
                .put("skipped", Remarks.skipped(diff).size());
        report.set("findings", describe(diff.findings()));
        ArrayNode notes = report.putArray("notes");
        diff.findings().stream()
                .filter(finding -> finding.severity() != Diagnostic.Severity.NOTE)
                .forEach(finding -> notes.add(finding.toString()));
        ArrayNode objects = report.putArray("objects");
        diff.objects().stream()
                .filter(Remarks::concern)
                .forEach(object -> objects.add(describe(object, diff.isPreview())));
        return report;
    }

    /** RFC 6902 has a reader ignore the members of an operation that it does not define, so the first carries the findings. */
    static JsonNode patches(ManifestDiff diff) {
        List<ObjectDiff> objects = diff.objects();
        BadInputException.throwIfAny(objects.stream()
                .filter(object -> object.patch().isEmpty())
                .map(object -> "the patch would show values of " + object.title() + "; allow that with --show-secrets")
                .toList());
        boolean isOnePatch = objects.size() == 1
                && objects.get(0).hasResult()
                && (diff.gaps().isEmpty() || !objects.get(0).target().kind().isEmpty());
        ArrayNode report = isOnePatch ? patch(objects.get(0), diff.gaps()) : list(diff);
        if (report.get(0) instanceof ObjectNode first && !Remarks.skipped(diff).isEmpty()) {
            first.set("skipped", describe(Remarks.skipped(diff)));
        }
        return report;
    }

    private static ArrayNode patch(ObjectDiff object, List<Finding> gaps) {
        ArrayNode patch = object.patch().orElseThrow().deepCopy();
        if (!gaps.isEmpty()) {
            if (patch.isEmpty()) {
                patch.addObject()
                        .put("op", "test")
                        .put("path", "/kind")
                        .put("value", object.target().kind());
            }
            ((ObjectNode) patch.get(0)).set("findings", describe(gaps));
        }
        return patch;
    }

    /** What has no result stands in the list with no patch, since an empty one would say that nothing changes. */
    private static ArrayNode list(ManifestDiff diff) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (ObjectDiff object : diff.objects()) {
            ArrayNode patch = object.patch().orElseThrow();
            List<Finding> gaps = object.findings().stream().filter(Gaps::isGap).toList();
            if (!patch.isEmpty() || !gaps.isEmpty() || !object.hasResult()) {
                ObjectNode entry = object.hasResult()
                        ? JsonNodeFactory.instance.objectNode().set("patch", patch)
                        : standing(object);
                list.add(entry.<ObjectNode>set("target", ObjectPatch.identity(object.target())));
                if (!gaps.isEmpty()) {
                    entry.set("findings", describe(gaps));
                }
            }
        }
        diff.findings().stream()
                .filter(Gaps::isGap)
                .forEach(gap -> list.addObject()
                        .put("status", "unknown")
                        .put("reason", gap.toString())
                        .<ObjectNode>set("target", ObjectPatch.identity(new Target("", "", "", "")))
                        .<ObjectNode>set("findings", describe(List.of(gap)))
                        .putArray("refusals"));
        return list;
    }

    private static ObjectNode describe(ObjectDiff diff, boolean isPreview) {
        ObjectNode object = ObjectPatch.identity(diff.target()).setAll(standing(diff));
        ArrayNode changes = object.putArray("changes");
        for (Difference change : diff.changes()) {
            ObjectNode entry = changes.addObject()
                    .put("type", change.type().toString())
                    .put("path", change.path().toString());
            entry.setAll(Map.of("old", change.before(), "new", change.after()));
            JsonNodes.removeIf(entry, JsonNode::isMissingNode);
        }
        ArrayNode conflicts = object.putArray("conflicts");
        diff.conflicts().forEach(conflict -> describe(conflict, conflicts.addObject()));
        ArrayNode notes = object.putArray("notes");
        object.set("findings", describe(diff.findings()));
        diff.findings().stream()
                .filter(finding -> !finding.diagnostic().isRefusal() && !Gaps.leavesNoResult(finding))
                .forEach(finding -> notes.add(Remarks.under(finding)));
        List<FieldPath> deleted = diff.deletedByKubectl();
        object.set("deletedByKubectl", printed(deleted));
        if (!deleted.isEmpty()) {
            notes.add(note(ConflictText.migrationWarning(deleted), deleted));
        }
        ArrayNode ownership = object.putArray("ownership");
        for (OwnershipChange handover : diff.ownership()) {
            notes.add(note(handover.summary(isPreview), handover.paths()));
            ObjectNode entry = ownership.addObject().set("paths", printed(handover.paths()));
            entry.putArray("old")
                    .addAll(handover.before().stream().map(JsonDiff::describe).toList());
            entry.putArray("new")
                    .addAll(handover.after().stream().map(JsonDiff::describe).toList());
        }
        return object;
    }

    /** The status, which speaks only of the changes, and why there is no result. */
    private static ObjectNode standing(ObjectDiff diff) {
        DiffOutcome outcome = diff.outcome(false);
        String status = switch (outcome) {
            case CONFLICTS -> diff.changes().isEmpty() ? "unchanged" : "modified";
            case CHANGED_BY_KUBECTL, OWNERSHIP -> "unchanged";
            default -> outcome.jsonName();
        };
        ObjectNode object = JsonNodeFactory.instance.objectNode().put("status", status);
        diff.whyUnknown()
                .ifPresent(reason -> object.put("reason", reason.diagnostic().message()));
        return object.set("refusals", describe(diff.refusals()));
    }

    private static ArrayNode describe(List<Finding> findings) {
        ArrayNode described = JsonNodeFactory.instance.arrayNode();
        for (Finding finding : findings) {
            ObjectNode entry = described
                    .addObject()
                    .put("code", finding.code().id())
                    .put(
                            "severity",
                            finding.severity().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .put("path", finding.diagnostic().path().toString())
                    .put("message", finding.diagnostic().message());
            Position position = finding.position();
            if (position != null) {
                entry.put("file", position.source())
                        .put("line", position.line())
                        .put("column", position.column());
            }
        }
        return described;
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
