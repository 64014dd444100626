package dev.fieldwise.cli.internal.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.yaml.Position;
import java.util.List;

/** The report for code scanning, in SARIF 2.1.0. */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private SarifReport() {}

    static JsonNode of(List<Finding> findings) {
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject().put("columnKind", "unicodeCodePoints");
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "fieldwise")
                .putArray("rules");
        for (Rule rule : Rule.values()) {
            describe(rule, rules.addObject());
        }
        ArrayNode results = run.putArray("results");
        findings.forEach(finding -> describe(finding, results.addObject()));
        return log;
    }

    private static void describe(Rule rule, ObjectNode descriptor) {
        descriptor.put("id", rule.id());
        descriptor.putObject("shortDescription").put("text", rule.summary());
        descriptor.putObject("fullDescription").put("text", rule.summary() + ". " + rule.advice());
        descriptor.putObject("help").put("text", rule.advice());
    }

    private static void describe(Finding finding, ObjectNode result) {
        result.put("ruleId", finding.rule().id()).put("level", finding.level().toString());
        result.putObject("message").put("text", literal(finding.description()));
        Position position = finding.position();
        ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
        location.putObject("artifactLocation")
                .put("uri", SourceFile.of(position).uri());
        // Code scanning wants a line even for a file as a whole.
        location.putObject("region")
                .put("startLine", Math.max(1, position.line()))
                .put("startColumn", Math.max(1, position.column()));
    }

    /** In a message, braces make a placeholder and brackets a link. */
    private static String literal(String text) {
        return Text.inert(text).replaceAll("[{}]", "$0$0").replaceAll("[\\\\\\[\\]]", "\\\\$0");
    }
}
