package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.ByteCounts;
import dev.fieldwise.kinds.internal.common.NodeLabelWarnings;
import dev.fieldwise.model.internal.rules.Field;

/** The warnings for a pod's volumes, for PersistentVolumes and for claims. */
public final class VolumeWarnings {
    private static final String CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";
    private static final String USE_CLASS_NAME = "this annotation is deprecated; use spec.storageClassName";

    private VolumeWarnings() {}

    public static void warnOfPodVolume(Field volume) {
        for (Field source : volume.members()) {
            switch (source.name()) {
                case "gitRepo" ->
                    source.deprecated(
                            "gitRepo volumes are deprecated, and off by default from Kubernetes 1.33 on; clone in an init container");
                case "flocker", "quobyte" -> warnOfRemoved(source, "1.25");
                case "ephemeral" -> warnOfClaimSpec(source.at("volumeClaimTemplate.spec"));
                case "configMap", "secret", "downwardAPI" -> OverlappingPaths.warnOfItems(source.get("items"));
                case "projected" -> OverlappingPaths.warnOfProjections(source.get("sources"));
                default -> warnOfSharedSource(source);
            }
        }
    }

    public static void warnOfPersistentVolume(Field volume) {
        Field annotations = volume.at("metadata.annotations");
        annotations.get(CLASS_ANNOTATION).deprecated(USE_CLASS_NAME);
        annotations
                .get("volume.beta.kubernetes.io/mount-options")
                .deprecated("this annotation is deprecated; use spec.mountOptions");
        Field spec = volume.get("spec");
        Field policy = spec.get("persistentVolumeReclaimPolicy");
        if (policy.is("Recycle")) {
            policy.deprecated("Recycle is deprecated; provision volumes dynamically");
        }
        NodeLabelWarnings.warnOfNodeSelector(spec.at("nodeAffinity.required"));
        spec.members().forEach(VolumeWarnings::warnOfSharedSource);
    }

    public static void warnOfClaim(Field claim) {
        claim.at("metadata.annotations").get(CLASS_ANNOTATION).deprecated(USE_CLASS_NAME);
        warnOfClaimSpec(claim.get("spec"));
    }

    public static void warnOfClaimSpec(Field spec) {
        ByteCounts.warnOfFraction(spec.at("resources.requests.storage"));
        ByteCounts.warnOfFraction(spec.at("resources.limits.storage"));
    }

    /** These get a warning both in a pod and in a PersistentVolume. */
    private static void warnOfSharedSource(Field source) {
        switch (source.name()) {
            case "photonPersistentDisk" -> warnOfRemoved(source, "1.16");
            case "scaleIO" -> warnOfRemoved(source, "1.22");
            case "storageos" -> warnOfRemoved(source, "1.25");
            case "glusterfs" -> warnOfRemoved(source, "1.26");
            case "cephfs", "rbd" -> warnOfRemoved(source, "1.31");
            default -> {}
        }
    }

    private static void warnOfRemoved(Field source, String release) {
        source.deprecated(
                source.name() + " volumes are deprecated, and do not work from Kubernetes " + release + " on");
    }
}
