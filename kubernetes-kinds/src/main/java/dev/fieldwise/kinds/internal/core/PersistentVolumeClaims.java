package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.volume.ClaimSpecs;
import dev.fieldwise.kinds.internal.volume.VolumeWarnings;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a PersistentVolumeClaim. */
public final class PersistentVolumeClaims implements Strategy {
    /** The forerunner of {@code spec.storageClassName}. */
    private static final String CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";

    /** Before, an attributes class could not be taken back even while no volume had it. */
    private static final Feature UNAPPLIED_CLASS_CAN_GO = Feature.since(34);

    private static final Format STATUS_RESOURCE = new Format(
            "storage, or a name with a domain outside kubernetes.io",
            name -> name.equals("storage") || (name.contains("/") && !name.contains("kubernetes.io/")));

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(VolumeColumns::claim);
    }

    @Override
    public void dropDisabledFields(DisabledFields claim) {
        DisabledFields spec = claim.at("spec");
        DisabledFields status = claim.at("status");
        spec.drop(FeatureGate.VOLUME_ATTRIBUTES_CLASS, "volumeAttributesClassName");
        spec.drop(FeatureGate.ANY_VOLUME_DATA_SOURCE, "dataSourceRef");
        status.drop(FeatureGate.VOLUME_ATTRIBUTES_CLASS, "currentVolumeAttributesClassName");
        status.drop(FeatureGate.VOLUME_ATTRIBUTES_CLASS, "modifyVolumeStatus");
        status.drop(FeatureGate.RECOVER_VOLUME_EXPANSION_FAILURE, "allocatedResources");
        status.drop(FeatureGate.RECOVER_VOLUME_EXPANSION_FAILURE, "allocatedResourceStatuses");
        status.drop(FeatureGate.CSI_VOLUME_HEALTH, "healthStatus");
        // A claim that has any dataSourceRef counts as one that uses the feature.
        if (!spec.old().has("dataSourceRef")
                && spec.goes(
                        FeatureGate.CROSS_NAMESPACE_VOLUME_DATA_SOURCE,
                        "a dataSourceRef with a namespace",
                        each -> !each.at("/dataSourceRef/namespace").asText().isEmpty())) {
            ((ObjectNode) spec.record()).remove("dataSourceRef");
        }
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        if (write.isCreation()) {
            Members.include(write.metadata(), "finalizers", "kubernetes.io/pvc-protection");
        }
        ObjectNode spec = write.object().withObjectProperty("spec");
        dropUnknownDataSource(spec);
        if (object.isOn(FeatureGate.ANY_VOLUME_DATA_SOURCE)) {
            mirrorDataSource(spec);
        }
    }

    @Override
    public void validate(Field claim) {
        ClaimSpecs.validateInClaim(claim.get("spec"));
    }

    @Override
    public void validateUpdate(Field claim) {
        Field spec = claim.get("spec");
        for (Field field : spec.changedExcept("resources", "storageClassName", "volumeAttributesClassName")) {
            if (!field.name().equals("volumeName") || field.old().isSet()) {
                refuseChange(field, spec);
            }
        }
        validateClassUpdate(spec, claim.at("metadata.annotations"));
        validateResize(spec, claim.get("status").old());
        validateAttributesClassUpdate(spec, claim.get("status").old());
    }

    @Override
    public void validateStatus(Field claim) {
        Field status = claim.get("status");
        status.get("capacity").members().forEach(amount -> amount.atLeast(0));
        Field allocated = status.get("allocatedResources");
        for (Field amount : allocated.members()) {
            if (validateResourceName(amount, allocated)) {
                amount.atLeast(0);
            }
        }
        Field states = status.get("allocatedResourceStatuses");
        for (Field state : states.members()) {
            validateResourceName(state, states);
            state.causeAt(states).supported();
        }
    }

    @Override
    public void warn(Field claim) {
        VolumeWarnings.warnOfClaim(claim);
    }

    /** A class can be given once. If the annotation names one it must be that, and the annotation may then go. */
    private static void validateClassUpdate(Field spec, Field annotations) {
        Field name = spec.get("storageClassName");
        Field annotation = annotations.get(CLASS_ANNOTATION).causeAt(annotations, CLASS_ANNOTATION);
        Field oldAnnotation = annotation.old();
        boolean isFirst = name.isSet() && !name.old().isSet();
        boolean takesOver = isFirst && oldAnnotation.isSet() && name.is(oldAnnotation.text());
        if (!takesOver && !(isFirst && !oldAnnotation.isSet())) {
            refuseChange(name, spec);
        }
        if (!annotation.is(oldAnnotation.text()) && !(takesOver && !annotation.isSet())) {
            annotation.immutable();
        }
    }

    /** A request may go down again, to recover from an expansion that failed, but not as far as what the volume has. */
    private static void validateResize(Field spec, Field status) {
        Field requests = spec.at("resources.requests");
        Field storage = requests.get("storage");
        spec.get("resources").changedExcept("requests").forEach(field -> refuseChange(field, spec));
        requests.changedExcept("storage").forEach(field -> refuseChange(field, spec));
        if (!status.get("phase").is("Bound")) {
            storage.causeAt(spec).as(Reason.FORBIDDEN).unchanged("cannot change until the claim is bound");
        } else if (storage.amount().compareTo(storage.old().amount()) < 0) {
            Field cause = storage.causeAt(requests, "storage").as(Reason.FORBIDDEN);
            if (!spec.isOn(FeatureGate.RECOVER_VOLUME_EXPANSION_FAILURE)
                    && !status.get("allocatedResources").isSet()
                    && !status.get("allocatedResourceStatuses").isSet()) {
                cause.reportChange("a claim cannot shrink");
            } else if (storage.amount().compareTo(status.at("capacity.storage").amount()) <= 0) {
                cause.reportChange("a claim cannot shrink: a lower request must still be above status.capacity");
            }
        }
    }

    private static void validateAttributesClassUpdate(Field spec, Field status) {
        Field name = spec.get("volumeAttributesClassName").as(Reason.FORBIDDEN);
        if (!status.get("phase").is("Bound")) {
            name.causeAt(spec).unchanged("cannot change until the claim is bound");
        } else if (name.isEmpty() && name.old().isSet() && !spec.isOn(UNAPPLIED_CLASS_CAN_GO)) {
            name.unchanged("cannot be removed once it is set");
        } else if (name.isEmpty()
                && status.get("currentVolumeAttributesClassName").isSet()) {
            name.unchanged("cannot be removed once the volume has a class");
        }
    }

    private static void refuseChange(Field field, Field spec) {
        field.causeAt(spec).as(Reason.FORBIDDEN).immutable();
    }

    private static boolean validateResourceName(Field entry, Field map) {
        return entry.key()
                .causeAt(map)
                .matches(Names.QUALIFIED_NAME)
                .as(Reason.NOT_SUPPORTED)
                .matches(STATUS_RESOURCE)
                .isValid();
    }

    /** The older {@code dataSource} can by itself name only a claim or a snapshot. */
    private static void dropUnknownDataSource(ObjectNode claim) {
        String source = Members.text(claim.path("dataSource"), "apiGroup") + "/"
                + Members.text(claim.path("dataSource"), "kind");
        if (!claim.has("dataSourceRef")
                && !source.equals("/PersistentVolumeClaim")
                && !source.equals("snapshot.storage.k8s.io/VolumeSnapshot")) {
            claim.remove("dataSource");
        }
    }

    /** Each of the two fields fills the other. */
    private static void mirrorDataSource(ObjectNode claim) {
        Members.putDefault(claim, "dataSourceRef", claim.path("dataSource"));
        if (claim.has("dataSourceRef")
                && Members.text(claim.path("dataSourceRef"), "namespace").isEmpty()) {
            Members.putDefault(
                    claim,
                    "dataSource",
                    JsonValues.shallowCopy(claim.path("dataSourceRef")).<ObjectNode>without("namespace"));
        }
    }
}
