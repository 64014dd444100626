package dev.fieldwise.kinds.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Ages;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What Kubernetes does to a Job. */
public final class Jobs implements Strategy {
    /** Stands in for the uid of a Job that no server has created yet. */
    private static final String UNKNOWN_UID = "00000000-0000-0000-0000-000000000000";

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.ORPHANS_BY_DEFAULT)
                .selectableAs("status.successful", "status.succeeded")
                .podSpec("spec.template.spec")
                .columns(Jobs::columns);
    }

    @Override
    public Set<String> constantsThatItFills() {
        return Set.of("batch.v1.JobSpec.parallelism");
    }

    @Override
    public void fillDefaults(Draft job) {
        Draft spec = job.part("spec");
        if (!spec.has("parallelism")) {
            spec.fill("completions");
            spec.fill("parallelism");
        }
        if (spec.has("backoffLimitPerIndex")) {
            spec.fill("backoffLimit", IntNode.valueOf(Integer.MAX_VALUE));
        }
        spec.fill("backoffLimit");
        if (job.features().has(FeatureGate.JOB_POD_REPLACEMENT_POLICY)) {
            if (spec.has("podFailurePolicy")) {
                spec.fill("podReplacementPolicy", "Failed");
            }
            spec.fill("podReplacementPolicy");
        }
        // Where this is no constant of the type, a CronJob's template goes without.
        spec.each("podFailurePolicy.rules.onPodConditions").stream()
                .map(Draft::record)
                .filter(pattern -> Members.text(pattern, "status").isEmpty())
                .forEach(pattern -> pattern.put("status", "True"));
        // On the server too, a Job without labels shares its template's, and so gets those generated below. Storage
        // parts them.
        if (spec.record().at("/template/metadata/labels") instanceof ObjectNode labels) {
            ObjectNode metadata = Members.metadata(job.record());
            metadata.set(
                    "labels", metadata.has("labels") ? metadata.get("labels").deepCopy() : labels);
        }
    }

    /** A CronJob's template keeps all but the last of these. */
    @Override
    public void dropDisabledFields(DisabledFields job) {
        DisabledFields spec = job.at("spec");
        spec.drop(FeatureGate.JOB_BACKOFF_LIMIT_PER_INDEX, "backoffLimitPerIndex", "maxFailedIndexes");
        if (!spec.features().has(FeatureGate.JOB_BACKOFF_LIMIT_PER_INDEX)
                && spec.old().isMissingNode()) {
            JsonNodes.removeIf(
                    spec.record().at("/podFailurePolicy/rules"),
                    rule -> Members.text(rule, "action").equals("FailIndex"));
        }
        spec.drop(FeatureGate.JOB_MANAGED_BY, "managedBy");
        spec.drop(FeatureGate.JOB_POD_REPLACEMENT_POLICY, "podReplacementPolicy");
        spec.drop(FeatureGate.JOB_SUCCESS_POLICY, "successPolicy");
        spec.drop(FeatureGate.WORKLOAD_WITH_JOB, "scheduling");
    }

    /** Generates the labels that tie its pods to it. */
    @Override
    public void prepare(PendingWrite write, Field object) {
        ObjectNode spec = write.object().withObjectProperty("spec");
        if (!write.isCreation() || spec.path("manualSelector").booleanValue()) {
            return;
        }
        Map<String, String> generated = generatedLabels(write.metadata());
        ObjectNode labels = spec.withObject("/template/metadata/labels");
        generated.forEach((key, value) -> Members.putDefault(labels, key, value));
        Members.putDefault(
                spec.withObject("/selector/matchLabels"),
                "batch.kubernetes.io/controller-uid",
                uidOf(write.metadata()));
    }

    @Override
    public void validate(Field job) {
        Field spec = job.get("spec");
        JobSpecs.validate(spec);
        Field selector = spec.get("selector").mustBeSet();
        LabelSelectors.validate(selector);
        if (selector.isSet() && LabelSelectors.isValid(selector)) {
            Replicas.mustSelect(selector, spec.at("template.metadata.labels"));
        }
        if (job.isCreation()) {
            if (!spec.get("manualSelector").isTrue()) {
                validateGenerated(job);
            }
            validateHostNames(job.at("metadata.name"), spec);
        }
    }

    @Override
    public void validateUpdate(Field job) {
        Field spec = job.get("spec");
        for (String fixed : List.of(
                "selector",
                "completionMode",
                "podFailurePolicy",
                "backoffLimitPerIndex",
                "managedBy",
                "successPolicy")) {
            spec.get(fixed).immutable();
        }
        Field completions = spec.get("completions");
        if (!JobSpecs.isIndexed(spec)) {
            completions.immutable();
        } else if (completions.changed()) {
            completions.must(
                    completions.number() == spec.get("parallelism").number(),
                    "may change only to equal the parallelism");
        }
        JobTemplateUpdates.validate(job);
    }

    @Override
    public void validateStatus(Field job) {
        JobStatuses.validate(job);
    }

    @Override
    public void warnOfGeneration(Field job) {
        JobWarnings.warn(job, job.get("spec"));
    }

    /** What the user wrote must not contradict what {@link #prepare} generates. */
    private static void validateGenerated(Field job) {
        Field labels = job.at("spec.template.metadata.labels");
        Map<String, String> generated = generatedLabels(job.get("metadata").json());
        generated.forEach((key, value) ->
                labels.get(key).must(labels.get(key).is(value), "is generated; leave it out, or set manualSelector"));
        Field selector = job.at("spec.selector");
        ObjectNode own = JsonNodeFactory.instance.objectNode();
        generated.forEach(own::put);
        selector.must(
                !LabelSelectors.isValid(selector) || LabelSelectors.selects(selector, labels.withJson(own)),
                "is generated; leave it out, or set manualSelector");
    }

    private static Map<String, String> generatedLabels(JsonNode metadata) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String prefix : List.of("", "batch.kubernetes.io/")) {
            labels.put(prefix + "job-name", Members.text(metadata, "name"));
            labels.put(prefix + "controller-uid", uidOf(metadata));
        }
        return labels;
    }

    private static String uidOf(JsonNode metadata) {
        return metadata.path("uid").asText(UNKNOWN_UID);
    }

    private static void validateHostNames(Field name, Field spec) {
        long completions = spec.get("completions").number();
        if (JobSpecs.isIndexed(spec) && completions > 0 && !name.isEmpty()) {
            name.must(
                    Names.DNS_LABEL.allows(name.text() + "-" + (completions - 1)),
                    "with '-' and an index it must be a host name: no dots, and at most 63 characters");
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of("Status", Jobs::status),
                Column.of("Completions", Jobs::completions),
                Column.of("Duration", Jobs::duration),
                Column.AGE,
                Cells.containers("spec.template").wide(),
                Cells.images("spec.template").wide(),
                Cells.selector("Selector", "spec.selector").wide());
    }

    private static String status(Row job) {
        return Stream.of("Complete", "Failed", "Terminating", "Suspended", "FailureTarget", "SuccessCriteriaMet")
                .filter(state -> state.equals("Terminating") ? job.isTerminating() : job.holds(state))
                .findFirst()
                .orElse("Running");
    }

    private static String completions(Row job) {
        long parallelism = job.number("spec.parallelism");
        return job.number("status.succeeded") + "/"
                + job.text("spec.completions", parallelism > 1 ? "1 of " + parallelism : "1");
    }

    private static String duration(Row job) {
        return job.time("status.startTime")
                .map(start ->
                        Ages.between(start, job.time("status.completionTime").orElse(job.now())))
                .orElse("");
    }
}
