package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.volume.PersistentVolumeSpecs;
import dev.fieldwise.kinds.internal.volume.VolumeWarnings;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Map;

/** What Kubernetes does to a PersistentVolume. */
public final class PersistentVolumes implements Strategy {
    private static final String TRANSITION_TIME = "lastPhaseTransitionTime";

    /** The forerunner of {@code spec.mountOptions}. */
    private static final String MOUNT_OPTIONS = "volume.beta.kubernetes.io/mount-options";

    private static final List<String> WITHOUT_MOUNT_OPTIONS = List.of(
            "csi", "fc", "flexVolume", "flocker", "hostPath", "local", "portworxVolume", "scaleIO", "storageos");

    private static final Map<String, String> SUCCESSORS_OF_BETA_LABELS = Map.of(
            "failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone",
            "failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region",
            "beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type",
            "beta.kubernetes.io/arch", "kubernetes.io/arch",
            "beta.kubernetes.io/os", "kubernetes.io/os");

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(VolumeColumns::volume);
    }

    @Override
    public void dropDisabledFields(DisabledFields volume) {
        volume.drop(FeatureGate.VOLUME_ATTRIBUTES_CLASS, "spec.volumeAttributesClassName");
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        if (write.isCreation()) {
            Members.include(write.metadata(), "finalizers", "kubernetes.io/pv-protection");
            write.object().withObjectProperty("status").put(TRANSITION_TIME, Timestamps.print(write.now()));
        }
    }

    /** A new phase is dated, unless the request brings a new time of its own. */
    @Override
    public void prepareStatus(PendingWrite write, Features features) {
        ObjectNode status = write.object().withObjectProperty("status");
        JsonNode old = write.before().path("status");
        Members.putDefault(status, TRANSITION_TIME, old.path(TRANSITION_TIME));
        if (!status.path("phase").equals(old.path("phase"))
                && status.path(TRANSITION_TIME).equals(old.path(TRANSITION_TIME))) {
            status.put(TRANSITION_TIME, Timestamps.print(write.now()));
        }
    }

    @Override
    public void validate(Field volume) {
        Field spec = volume.get("spec");
        PersistentVolumeSpecs.validate(spec, volume.at("metadata.name").text());
        Field annotations = volume.at("metadata.annotations");
        List<Field> sources =
                spec.members().stream().filter(PersistentVolumeSpecs::isSource).toList();
        if (sources.size() == 1 && WITHOUT_MOUNT_OPTIONS.contains(sources.get(0).name())) {
            annotations
                    .get(MOUNT_OPTIONS)
                    .causeAt(annotations, MOUNT_OPTIONS)
                    .forbidden("on a volume of type " + sources.get(0).name());
        }
    }

    @Override
    public void validateUpdate(Field volume) {
        Field spec = volume.get("spec");
        for (Field field : spec.changedExcept()) {
            if (PersistentVolumeSpecs.isSource(field) && !onlyGainsExpandSecret(field)) {
                field.causeAt(spec, "persistentvolumesource")
                        .as(Reason.FORBIDDEN)
                        .immutable();
            }
        }
        spec.get("volumeMode").causeAt("volumeMode").immutable();
        Field affinity = spec.get("nodeAffinity");
        if (affinity.old().isSet()
                && !volume.isOn(FeatureGate.MUTABLE_PV_NODE_AFFINITY)
                && !isSameButForBetaLabels(affinity.json(), affinity.old().json())) {
            affinity.causeAt("nodeAffinity").immutable();
        }
        Field attributesClass = spec.get("volumeAttributesClassName");
        if (!attributesClass.isSet()) {
            attributesClass.as(Reason.FORBIDDEN).unchanged("cannot be removed once it is set");
        }
    }

    @Override
    public void warn(Field volume) {
        VolumeWarnings.warnOfPersistentVolume(volume);
    }

    private static boolean onlyGainsExpandSecret(Field source) {
        return source.name().equals("csi")
                && source.isSet()
                && source.old().isSet()
                && !source.get("controllerExpandSecretRef").old().isSet()
                && source.changedExcept("controllerExpandSecretRef").isEmpty();
    }

    /** The key of an expression may go from a beta label to its successor. One that is lost counts only as malformed. */
    private static boolean isSameButForBetaLabels(JsonNode affinity, JsonNode old) {
        JsonNode renamed = old.deepCopy();
        List<ObjectNode> expressions =
                DisabledFields.holders(affinity, "required.nodeSelectorTerms.matchExpressions.key");
        List<ObjectNode> before = DisabledFields.holders(renamed, "required.nodeSelectorTerms.matchExpressions.key");
        for (int index = 0; index < Math.min(expressions.size(), before.size()); index++) {
            String key = Members.text(expressions.get(index), "key");
            if (key.isEmpty() || key.equals(SUCCESSORS_OF_BETA_LABELS.get(Members.text(before.get(index), "key")))) {
                before.get(index).put("key", key);
            }
        }
        return affinity.equals(renamed);
    }
}
