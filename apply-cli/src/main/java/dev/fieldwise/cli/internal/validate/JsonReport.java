package dev.fieldwise.cli.internal.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.yaml.Position;

/** The report for scripts. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode of(Report report) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ArrayNode findings = json.putArray("findings");
        report.at(Level.ERROR).forEach(finding -> describe(finding, findings.addObject()));
        ArrayNode warnings = json.putArray("warnings");
        report.at(Level.WARNING).forEach(warning -> describe(warning, warnings.addObject()));
        ObjectNode skipped = json.putObject("summary")
                .put("checked", report.checked())
                .put("findings", findings.size())
                .put("warnings", warnings.size())
                .putObject("skipped");
        for (Skip reason : Skip.values()) {
            skipped.put(reason.jsonName(), report.skipped(reason));
        }
        return json;
    }

    private static void describe(Finding finding, ObjectNode entry) {
        Position position = finding.position();
        entry.put("rule", finding.rule().id())
                .put("message", finding.problem().message())
                .put("file", position.source());
        if (position.line() > 0) {
            entry.put("line", position.line()).put("column", position.column());
        }
        Target object = finding.object();
        if (object != null) {
            entry.put("path", finding.problem().path().toString()).set("object", ObjectPatch.identity(object));
        }
    }
}
