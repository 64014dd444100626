package dev.fieldwise.manifests.validate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The report for code scanning, in SARIF 2.1.0. */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private static final List<Rule> RULES = List.of(
            new Rule(
                    Code.INVALID_OBJECT,
                    "A cluster would refuse this object",
                    "Correct the field. For a cluster that allows more than a stock one, pass --kubernetes-version or --feature-gates."),
            new Rule(
                    Code.UNREADABLE_FILE,
                    "The file cannot be read as YAML or JSON",
                    "None of its objects was checked. Correct the syntax, or render the file first if it is a template."),
            new Rule(
                    Code.UNKNOWN_KIND,
                    "There is no schema for this kind",
                    "Correct the kind and its apiVersion, or pass the CustomResourceDefinition with --schema."),
            new Rule(
                    Code.DUPLICATE_OBJECT,
                    "The object is there twice",
                    "The one that is applied last replaces the other. Remove one, or validate each cluster's files apart."),
            new Rule(
                    Code.DUPLICATE_KEY,
                    "A map has the same key twice",
                    "Only the last value counts. Remove the other."),
            new Rule(Code.NULL_FIELD, "A server-side apply refuses a key with no value", "Remove the key."),
            new Rule(Code.CONFLICTING_CRDS, "Two CRDs of one name differ", "Only one is used. Remove the other."),
            new Rule(Code.UNUSABLE_CRD, "The CRD is not used as a schema", "Correct what the message names."),
            new Rule(Code.NOT_READ_BY_KUBECTL, "kubectl would not read this YAML", "Remove what the message names."),
            new Rule(
                    Code.PARTLY_CHECKED,
                    "Some of the rules for this object were not run",
                    "Correct the schema's rule, or try the object on a cluster."),
            new Rule(
                    Code.NO_OBJECTS,
                    "There is no object to validate",
                    "Check the path, and that the files end in .yaml, .yml or .json."),
            new Rule(
                    Code.DEPENDS_ON_CLUSTER,
                    "The outcome depends on the cluster",
                    "A cluster may refuse the object or drop a field, depending on its release and set-up. Check that yours has what the message names."),
            new Rule(
                    Code.DEPRECATED,
                    "The release of Kubernetes deprecates this",
                    "It still works. Replace it before a release removes it."),
            new Rule(
                    Code.LIKELY_MISTAKE,
                    "A cluster takes this with a warning",
                    "It probably does not do what was meant. Correct what the message names."),
            new Rule(
                    Code.LATER_RELEASE,
                    "Only a later release of Kubernetes accepts this",
                    "Name your cluster's release with --kubernetes-version."),
            new Rule(
                    Code.POD_SECURITY,
                    "The Pod breaks its namespace's level of Pod Security",
                    "Set what the message names."),
            new Rule(
                    Code.LIMIT_RANGE,
                    "The object is out of the bounds of a LimitRange",
                    "Change its requests or limits."),
            new Rule(Code.RESOURCE_QUOTA, "A ResourceQuota refuses the object", "Ask for less, or raise the quota."),
            new Rule(Code.ADMISSION_POLICY, "An admission policy objects", "Do what the policy's message says."),
            new Rule(Code.ADMISSION, "A namespace or a class does not allow this", "Correct what the message names."),
            new Rule(Code.PODS_REFUSED, "A cluster would refuse this workload's Pods", "Correct its template."),
            new Rule(Code.QUOTA_EXCEEDED, "The objects together overdraw a quota", "Ask for less, or raise the quota."),
            new Rule(Code.NODE_PORT_TAKEN, "Another Service has this node port", "Choose another."),
            new Rule(Code.ENCRYPTED, "Encrypted values are not checked", "To check them, validate the decrypted file."),
            new Rule(
                    Code.UNSUBSTITUTED,
                    "A value with a variable is not checked",
                    "Preview it with 'fieldwise diff --flux'."));

    private record Rule(Code code, String summary, String advice) {
        void describeIn(ObjectNode rule) {
            rule.put("id", code.id()).putObject("shortDescription").put("text", summary);
            rule.putObject("fullDescription").put("text", summary + ". " + advice);
            rule.putObject("help").put("text", advice);
        }
    }

    private SarifReport() {}

    static JsonNode of(Validation validation) {
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject().put("columnKind", "unicodeCodePoints");
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "fieldwise")
                .putArray("rules");
        RULES.forEach(rule -> rule.describeIn(rules.addObject()));
        JsonReport.addReleases(validation.kubernetesVersions(), run.putObject("properties"));
        ArrayNode results = run.putArray("results");
        Map<String, Integer> occurrences = new HashMap<>();
        // As results, the notes would each open an alert.
        ArrayNode notifications = run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", true)
                .putArray("toolExecutionNotifications");
        for (Finding finding : validation.failuresAndWarnings()) {
            // Code scanning takes no result without a place, which a remark on the release lacks.
            ObjectNode entry = finding.position() == null && finding.code() != Code.NO_OBJECTS
                    ? notifications
                            .addObject()
                            .set(
                                    "descriptor",
                                    run.objectNode().put("id", finding.code().id()))
                    : results.addObject().put("ruleId", finding.code().id());
            describe(finding, entry.put("level", validation.levelOf(finding)));
            if (entry.has("ruleId")) {
                String identity = identityOf(finding);
                entry.putObject("partialFingerprints")
                        .put("primaryLocationLineHash", identity + ":" + occurrences.merge(identity, 1, Integer::sum));
            }
        }
        validation
                .notes()
                .forEach(note -> describe(note, notifications.addObject().put("level", "note")));
        return log;
    }

    /** It has no line and no words of ours, so an alert stays the same when its file is edited, and when Fieldwise is updated. */
    private static String identityOf(Finding finding) {
        Position position = finding.position();
        Target object = finding.object();
        String parts = String.join(
                "\n",
                finding.code().id(),
                position == null ? "" : SourceFile.of(position).path(),
                object == null ? "" : ObjectId.of(object).group() + " " + object,
                finding.diagnostic().path().toString());
        return UUID.nameUUIDFromBytes(parts.getBytes(UTF_8)).toString().replace("-", "");
    }

    private static void describe(Finding finding, ObjectNode result) {
        result.putObject("message").put("text", literal(finding.description()));
        if (!finding.kubernetesVersions().isEmpty()) {
            JsonReport.addReleases(finding.kubernetesVersions(), result.putObject("properties"));
        }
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
