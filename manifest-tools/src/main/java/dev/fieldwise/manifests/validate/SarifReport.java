package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Position;
import java.util.Optional;
import java.util.stream.Stream;

/** The report for code scanning, in SARIF 2.1.0. */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private SarifReport() {}

    static JsonNode of(Validation validation) {
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject().put("columnKind", "unicodeCodePoints");
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "fieldwise")
                .putArray("rules");
        Stream.of(Code.values()).flatMap(code -> ruleOf(code).stream()).forEach(rules::add);
        ArrayNode results = run.putArray("results");
        for (Finding finding : validation.failuresAndWarnings()) {
            describe(
                    finding,
                    results.addObject().put("ruleId", finding.code().id()).put("level", validation.levelOf(finding)));
        }
        // As results, the notes would each open an alert.
        ArrayNode notifications = run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", true)
                .putArray("toolExecutionNotifications");
        validation
                .notes()
                .forEach(note -> describe(note, notifications.addObject().put("level", "note")));
        return log;
    }

    private static Optional<JsonNode> ruleOf(Code code) {
        return switch (code) {
            case INVALID_OBJECT ->
                rule(
                        code,
                        "A cluster would refuse this object",
                        "Correct the field. For a cluster that allows more than a stock one, pass --schema or --feature-gates.");
            case UNREADABLE_FILE ->
                rule(
                        code,
                        "The file cannot be read as YAML or JSON",
                        "None of its objects was checked. Correct the syntax, or render the file first if it is a template.");
            case UNKNOWN_KIND ->
                rule(
                        code,
                        "There is no schema for this kind",
                        "Correct the kind and its apiVersion, or pass the CustomResourceDefinition with --schema.");
            case DUPLICATE_OBJECT ->
                rule(
                        code,
                        "The object is there twice",
                        "The one that is applied last replaces the other. Remove one, or validate each cluster's files apart.");
            case DUPLICATE_KEY ->
                rule(code, "A map has the same key twice", "Only the last value counts. Remove the other.");
            case NULL_FIELD -> rule(code, "A server-side apply refuses a key with no value", "Remove the key.");
            case CONFLICTING_CRDS -> rule(code, "Two CRDs of one name differ", "Only one is used. Remove the other.");
            case UNUSABLE_CRD -> rule(code, "The CRD is not used as a schema", "Correct what the message names.");
            case NOT_READ_BY_KUBECTL ->
                rule(code, "kubectl would not read this YAML", "Remove what the message names.");
            case PARTLY_CHECKED ->
                rule(
                        code,
                        "Some of the rules for this object were not run",
                        "Correct the schema's rule, or try the object on a cluster.");
            case NO_OBJECTS ->
                rule(
                        code,
                        "There is no object to validate",
                        "Check the path, and that the files end in .yaml, .yml or .json.");
            case DEPENDS_ON_CLUSTER ->
                rule(
                        code,
                        "The outcome depends on the cluster",
                        "A cluster may refuse the object or drop a field, depending on its release and set-up. Check that yours has what the message names.");
            default -> Optional.empty();
        };
    }

    private static Optional<JsonNode> rule(Code code, String summary, String advice) {
        ObjectNode rule = JsonNodeFactory.instance.objectNode().put("id", code.id());
        rule.putObject("shortDescription").put("text", summary);
        rule.putObject("fullDescription").put("text", summary + ". " + advice);
        rule.putObject("help").put("text", advice);
        return Optional.of(rule);
    }

    private static void describe(Finding finding, ObjectNode result) {
        result.putObject("message").put("text", literal(finding.description()));
        Position position = finding.position();
        if (position == null) {
            return;
        }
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
