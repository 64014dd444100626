package dev.fieldwise.kinds.internal.apps;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.volume.ClaimSpecs;
import dev.fieldwise.kinds.internal.volume.VolumeWarnings;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What Kubernetes does to a StatefulSet. */
public final class StatefulSets implements Strategy {
    private static final Feature WARNS_OF_ENDLESS_HISTORY = Feature.since(33);

    /** Before, the serviceName could be any text. */
    private static final Feature CHECKED_SERVICE_NAME = Feature.since(33);

    /** Before, the revisionHistoryLimit was immutable. */
    private static final Feature MUTABLE_HISTORY_LIMIT = Feature.since(33);

    /** Before, neither the claims nor the spec of the template were checked. */
    private static final Feature CHECKED_TEMPLATES = Feature.since(34);

    /** Before, the cause for any immutable field was the whole spec. */
    private static final Feature CAUSE_FOR_EACH_FIELD = Feature.since(37);

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .podSpec("spec.template.spec")
                .nameFormat(Names.DNS_LABEL)
                .columns(StatefulSets::columns);
    }

    @Override
    public Set<String> constantsThatItFills() {
        return Set.of("apps.v1.StatefulSetUpdateStrategy.type");
    }

    @Override
    public void fillDefaults(Draft set) {
        for (Draft strategy : set.each("spec.updateStrategy")) {
            strategy.fillIf(
                    !strategy.has("type") || (strategy.is("type", "RollingUpdate") && strategy.has("rollingUpdate")),
                    "rollingUpdate");
            strategy.fill("type");
            if (strategy.is("type", "RollingUpdate") && set.features().has(FeatureGate.MAX_UNAVAILABLE_STATEFUL_SET)) {
                strategy.each("rollingUpdate").forEach(rolling -> rolling.fill("maxUnavailable", IntNode.valueOf(1)));
            }
        }
        set.each("spec.volumeClaimTemplates")
                .forEach(claim -> claim.record().put("apiVersion", "v1").put("kind", "PersistentVolumeClaim"));
    }

    @Override
    public void dropDisabledFields(DisabledFields set) {
        set.drop(FeatureGate.MAX_UNAVAILABLE_STATEFUL_SET, "spec.updateStrategy.rollingUpdate.maxUnavailable");
    }

    @Override
    public void validate(Field set) {
        Field spec = set.get("spec");
        spec.get("replicas").atLeast(0);
        spec.get("minReadySeconds").atLeast(0);
        spec.at("ordinals.start").atLeast(0);
        spec.get("podManagementPolicy").as(Reason.INVALID).supported();
        spec.get("persistentVolumeClaimRetentionPolicy").members().forEach(policy -> policy.oneOf("Retain", "Delete"));
        validateStrategy(spec.get("updateStrategy"));
        Replicas.validateSelector(spec);
        PodSpecs.validateLongRunning(spec.get("template"));
        // What older releases stored unchecked may stay. These two cannot change.
        if (set.isCreation() && set.isOn(CHECKED_SERVICE_NAME)) {
            spec.get("serviceName").unlessEmpty().matches(Names.DNS_LABEL);
        }
        if (set.isCreation() && set.isOn(CHECKED_TEMPLATES)) {
            spec.get("volumeClaimTemplates").items().forEach(claim -> ClaimSpecs.validate(claim.get("spec")));
        }
        if (!LabelSelectors.isValid(spec.get("selector"))) {
            return;
        }
        if (set.isOn(CHECKED_TEMPLATES)) {
            spec.ratchet(StatefulSets::validateTemplate);
        } else {
            PodSpecs.validateMetadata(spec.get("template"));
        }
    }

    @Override
    public void validateUpdate(Field set) {
        Field spec = set.get("spec");
        for (String fixed : List.of("selector", "serviceName", "volumeClaimTemplates", "podManagementPolicy")) {
            validateFixed(spec.get(fixed), spec);
        }
        if (!set.isOn(MUTABLE_HISTORY_LIMIT)) {
            validateFixed(spec.get("revisionHistoryLimit"), spec);
        }
    }

    @Override
    public void validateStatus(Field set) {
        Field status = set.get("status");
        Replicas.validateCounts(
                status,
                "observedGeneration",
                "replicas",
                "readyReplicas",
                "currentReplicas",
                "updatedReplicas",
                "availableReplicas");
        Replicas.validateWithin(
                status, "replicas", "readyReplicas", "currentReplicas", "updatedReplicas", "availableReplicas");
        Replicas.validateWithin(status, "readyReplicas", "availableReplicas");
        Replicas.validateCollisions(status.get("collisionCount"));
    }

    @Override
    public void warn(Field set) {
        set.at("spec.volumeClaimTemplates").items().forEach(claim -> VolumeWarnings.warnOfClaimSpec(claim.get("spec")));
        Field limit = set.at("spec.revisionHistoryLimit");
        if (limit.number() < 0 && limit.isOn(WARNS_OF_ENDLESS_HISTORY)) {
            limit.warn("is negative, so every revision is kept for ever");
        }
    }

    @Override
    public void warnOfGeneration(Field set) {
        PodWarnings.warnOfTemplate(set.at("spec.template"));
    }

    private static void validateFixed(Field field, Field spec) {
        (spec.isOn(CAUSE_FOR_EACH_FIELD) ? field : field.causeAt(spec).as(Reason.FORBIDDEN)).immutable();
    }

    private static void validateStrategy(Field strategy) {
        Field type = strategy.get("type").causeAt(strategy).as(Reason.INVALID).supported();
        Field rolling = strategy.get("rollingUpdate");
        FeatureGate recreate = FeatureGate.STATEFUL_SET_RECREATE_STRATEGY;
        if (type.is("Recreate") && !type.isKept() && recreate.isSwitchedOff(type.features())) {
            type.invalid("must be RollingUpdate or OnDelete, since the feature gate " + recreate + " is off");
        } else if (type.is("OnDelete", "Recreate") && type.isValid()) {
            rolling.as(Reason.INVALID).forbidden("when the type is " + type.text());
        } else if (type.is("RollingUpdate")) {
            rolling.get("partition").atLeast(0);
            Field unavailable = Replicas.validatePart(rolling.get("maxUnavailable"));
            unavailable.must(Replicas.magnitude(unavailable) != 0, "may not be 0");
        }
    }

    private static void validateTemplate(Field spec) {
        Set<String> claims = volumeNames(spec.get("volumeClaimTemplates").items(), spec.at("template.spec.volumes"));
        PodSpecs.validateStatefulTemplate(spec.get("template"), claims);
    }

    /** Each claim becomes a volume of its name, and the server finds a bad name there. */
    private static Set<String> volumeNames(List<Field> claims, Field volumes) {
        Set<String> names = new HashSet<>();
        for (Field claim : claims) {
            Field name = claim.at("metadata.name").causeAt(volumes, "[" + names.size() + "].name");
            if (names.add(name.text())) {
                name.required().matches(Names.DNS_LABEL);
            }
        }
        return names;
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.ratio("Ready", "status.readyReplicas", "spec.replicas"),
                Column.AGE,
                Cells.containers("spec.template").wide(),
                Cells.images("spec.template").wide());
    }
}
