package dev.fieldwise.kinds.internal.autoscaling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.types.ScalarType;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to a HorizontalPodAutoscaler. */
public final class HorizontalPodAutoscalers implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.columns(AutoscalerColumns::all);
    }

    @Override
    public void convert(ObjectNode autoscaler, String apiVersion) {
        AutoscalerVersions.convert(autoscaler, apiVersion);
    }

    /** Version 1 is only a view of version 2. */
    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return "autoscaling/v2";
    }

    @Override
    public boolean hasGenerations(Features features) {
        return features.has(FeatureGate.HPA_GENERATION);
    }

    /** Version 1 has part of the spec in annotations. */
    @Override
    public boolean advancesGeneration(Field autoscaler) {
        Field annotations = autoscaler.at("metadata.annotations");
        return autoscaler.get("spec").changed()
                || Stream.of("metrics", "behavior")
                        .anyMatch(part -> annotations
                                .get(AutoscalerVersions.PREFIX + part)
                                .changed());
    }

    @Override
    public void fillDefaults(Draft autoscaler) {
        autoscaler
                .each("spec.behavior")
                .forEach(behavior -> List.of("scaleUp", "scaleDown").forEach(behavior::fill));
    }

    @Override
    public void dropDisabledFields(DisabledFields autoscaler) {
        autoscaler.drop(
                FeatureGate.HPA_CONFIGURABLE_TOLERANCE,
                "spec.behavior.scaleUp.tolerance",
                "spec.behavior.scaleDown.tolerance");
    }

    /** Decoding took an empty list of policies for none, and filled in the default. The server keeps it, and refuses it. */
    @Override
    public void prepare(PendingWrite write, Field autoscaler) {
        for (String rules : List.of("/spec/behavior/scaleUp", "/spec/behavior/scaleDown")) {
            JsonNode asked = write.request().at(rules).path("policies");
            if (asked.isArray() && asked.isEmpty() && write.object().at(rules) instanceof ObjectNode filled) {
                filled.putArray("policies");
            }
        }
        // One that was stored before generations were counted has none.
        if (hasGenerations(autoscaler.features())
                && autoscaler.at("metadata.uid").old().isSet()
                && !autoscaler.at("metadata.generation").old().isSet()
                && advancesGeneration(autoscaler)) {
            write.metadata().put("generation", 1);
        }
    }

    @Override
    public void validate(Field autoscaler) {
        Field spec = autoscaler.get("spec");
        validateReplicas(spec);
        validateTarget(spec.get("scaleTargetRef"));
        if (autoscaler.get("apiVersion").is("autoscaling/v1")) {
            validateAsVersion2(autoscaler);
        } else {
            validateScaling(spec);
        }
    }

    @Override
    public void validateStatus(Field autoscaler) {
        autoscaler.at("status.currentReplicas").atLeast(0);
        autoscaler.at("status.desiredReplicas").atLeast(0);
    }

    private static void validateReplicas(Field spec) {
        Field min = spec.get("minReplicas");
        boolean mayBeZero = min.isOn(FeatureGate.HPA_SCALE_TO_ZERO) || isZero(min.old());
        min.atLeast(mayBeZero ? 0 : 1);
        Field max = spec.get("maxReplicas").orZero().positive();
        if (max.isValid() && max.number() < min.number()) {
            max.invalid("must be at least minReplicas", min, max);
        }
    }

    /** An update may keep a bad apiVersion, as long as it keeps the kind too. */
    private static void validateTarget(Field target) {
        Metrics.validateReference(target);
        Field kind = target.get("kind");
        Field apiVersion = target.get("apiVersion").orZero();
        if (target.isOn(Metrics.CHECKS_API_VERSIONS)
                && (target.isCreation()
                        || kind.changed()
                        || target.get("apiVersion").changed())) {
            apiVersion
                    .matches(Metrics.API_VERSION)
                    .must(
                            kind.is("ReplicationController")
                                    || apiVersion.text().indexOf('/') > 0,
                            "must have a group, as in apps/v1");
        }
    }

    /** All that the two versions spell differently. */
    private static void validateScaling(Field spec) {
        Field metrics = spec.get("metrics");
        Metrics.validate(metrics);
        Field min = spec.get("minReplicas");
        if (isZero(min)
                && metrics.items().stream()
                        .noneMatch(metric -> metric.get("type").is("Object", "External"))) {
            min.causeAt(metrics).report(Reason.FORBIDDEN, "can be 0 only with an Object or External metric", min);
        }
        spec.at("behavior.scaleUp").ifSet(HorizontalPodAutoscalers::validateScalingRules);
        spec.at("behavior.scaleDown").ifSet(HorizontalPodAutoscalers::validateScalingRules);
    }

    private static void validateScalingRules(Field rules) {
        rules.get("stabilizationWindowSeconds").between(0, 3600);
        rules.get("selectPolicy").oneOf("Max", "Min", "Disabled");
        rules.get("tolerance").ifSet(tolerance -> tolerance.must(Metrics.signOf(tolerance) >= 0, "must be at least 0"));
        for (Field policy : rules.get("policies").required().items()) {
            policy.get("type").orZero().oneOf("Pods", "Percent");
            policy.get("value").orZero().positive();
            policy.get("periodSeconds").orZero().between(1, 1800);
        }
    }

    /** The causes are those of version 2. Each is shown at the field or annotation that version 1 has for it. */
    private static void validateAsVersion2(Field autoscaler) {
        Place root = Place.root();
        JsonNode old = autoscaler.isCreation() ? autoscaler.old().json() : inVersion2(autoscaler.old());
        ObjectNode converted = inVersion2(autoscaler);
        validateScaling(Field.root(converted, old, ScalarType.RAW, autoscaler.features(), root)
                .get("spec"));
        Field cpu = autoscaler.at("spec.targetCPUUtilizationPercentage");
        String cpuMetric = "/spec/metrics/" + (converted.at("/spec/metrics").size() - 1) + "/";
        for (FieldError finding : root.findings()) {
            String place = finding.place().toString();
            Field shown;
            if (place.equals("/spec/minReplicas")) {
                shown = autoscaler.at("spec.minReplicas");
            } else if (cpu.isSet() && place.startsWith(cpuMetric)) {
                shown = cpu;
            } else {
                String part = finding.place().tail().getMatchingProperty();
                shown = autoscaler.at("metadata.annotations").get(AutoscalerVersions.PREFIX + part);
            }
            String within = shown.name().startsWith(AutoscalerVersions.PREFIX) ? finding.field() + ": " : "";
            shown.causeAt(finding.field()).report(finding.reason(), within + finding.message());
        }
    }

    private static ObjectNode inVersion2(Field autoscaler) {
        ObjectNode copy = autoscaler.json().deepCopy();
        AutoscalerVersions.convert(copy, "autoscaling/v2");
        return copy;
    }

    private static boolean isZero(Field replicas) {
        return replicas.isSet() && replicas.number() == 0;
    }
}
