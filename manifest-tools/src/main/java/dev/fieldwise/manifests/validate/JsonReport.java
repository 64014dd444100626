package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.yaml.Position;
import java.util.List;

/** The report for scripts. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode of(Validation validation) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        describe(validation.failures(), json.putArray("findings"));
        describe(validation.warnings(), json.putArray("warnings"));
        describe(validation.notes(), json.putArray("notes"));
        ObjectNode summary = json.putObject("summary");
        addReleases(validation.kubernetesVersions(), summary);
        ObjectNode skipped = summary.put("checked", validation.checked())
                .put("findings", validation.failures().size())
                .put("warnings", validation.warnings().size())
                .putObject("skipped");
        for (Skip skip : Skip.values()) {
            skipped.put(skip.jsonName, skip.countIn(validation.findings()));
        }
        return json;
    }

    private static void describe(List<Finding> findings, ArrayNode list) {
        for (Finding finding : findings) {
            ObjectNode entry = list.addObject()
                    .put("rule", finding.code().id())
                    .put("message", finding.diagnostic().message());
            Position position = finding.position();
            entry.put("file", position == null ? "" : position.source());
            if (position != null && position.line() > 0) {
                entry.put("line", position.line()).put("column", position.column());
            }
            Target object = finding.object();
            if (object != null) {
                entry.put("path", finding.diagnostic().path().toString()).set("object", ObjectPatch.identity(object));
            }
            if (!finding.kubernetesVersions().isEmpty()) {
                addReleases(finding.kubernetesVersions(), entry);
            }
        }
    }

    static void addReleases(List<String> releases, ObjectNode holder) {
        releases.forEach(holder.putArray("kubernetesVersions")::add);
    }
}
