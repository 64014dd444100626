package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.NodeSelectors;
import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.regex.Pattern;

/** The rules for the spec of a PersistentVolume, in one or inline in a VolumeAttachment. */
public final class PersistentVolumeSpecs {
    private static final Pattern ROOT = Pattern.compile("/[/.]*+");
    private static final Sources SOURCES = new Sources(
            "hostPath",
            "gcePersistentDisk",
            "awsElasticBlockStore",
            "glusterfs",
            "flocker",
            "nfs",
            "rbd",
            "quobyte",
            "cephfs",
            "iscsi",
            "cinder",
            "fc",
            "flexVolume",
            "azureFile",
            "vsphereVolume",
            "photonPersistentDisk",
            "portworxVolume",
            "azureDisk",
            "scaleIO",
            "local",
            "storageos",
            "csi");

    /** The server does not check nodeStageSecretRef. */
    private static final List<String> CSI_SECRETS = List.of(
            "controllerPublishSecretRef", "controllerExpandSecretRef", "nodePublishSecretRef", "nodeExpandSecretRef");

    private PersistentVolumeSpecs() {}

    public static void validate(Field spec, String volumeName) {
        ClaimSpecs.validateAccessModes(spec.get("accessModes"));
        validateCapacity(spec.get("capacity"));
        validateSources(spec, volumeName);
        Field policy = spec.get("persistentVolumeReclaimPolicy").supported();
        if (policy.is("Recycle") && isRoot(spec.at("hostPath.path").text())) {
            policy.report(
                    Reason.FORBIDDEN, "may not be Recycle when the hostPath is /", policy, spec.at("hostPath.path"));
        }
        spec.get("storageClassName").matches(Names.DNS_SUBDOMAIN);
        spec.get("volumeMode").supported();
        spec.get("nodeAffinity")
                .ifSet(affinity ->
                        NodeSelectors.validate(affinity.get("required").required()));
        spec.get("volumeAttributesClassName").ifSet(name -> {
            name.required().matches(Names.DNS_SUBDOMAIN);
            if (!spec.get("csi").isSet()) {
                spec.get("csi").report(Reason.REQUIRED, "is required when volumeAttributesClassName is set", name);
            }
        });
    }

    /** An inline spec tells only how to reach a CSI volume. */
    public static void validateInline(Field spec) {
        ClaimSpecs.validateAccessModes(spec.get("accessModes"));
        if (spec.get("csi").required().isValid()) {
            validateSources(spec, "");
        }
        for (String name : List.of("capacity", "claimRef", "storageClassName", "nodeAffinity")) {
            spec.get(name).forbidden("in an inline volume");
        }
        spec.get("persistentVolumeReclaimPolicy").as(Reason.FORBIDDEN).oneOf("Retain");
        spec.get("volumeMode").as(Reason.FORBIDDEN).oneOf("Filesystem");
    }

    /** Whether this field of the spec is one of the alternative sources. */
    public static boolean isSource(Field field) {
        return SOURCES.includes(field.name());
    }

    private static void validateCapacity(Field capacity) {
        for (Field amount : capacity.required().members()) {
            amount.key().causeAt(capacity).oneOf("storage");
            amount.positive();
        }
    }

    private static boolean isRoot(String path) {
        return ROOT.matcher(path).matches() && !path.contains("...");
    }

    private static void validateSources(Field spec, String volumeName) {
        Sources exclusive = SOURCES;
        Field flex = spec.get("flexVolume");
        // The server lets a flexVolume stand beside a source that comes before it.
        if (flex.isSet() && !SOURCES.inOrder(spec).get(0).name().equals(flex.name())) {
            InTreeSources.validate(flex, spec);
            exclusive = SOURCES.without(flex.name());
        }
        exclusive.exactlyOne(spec).forEach(source -> validateSource(source, spec, volumeName));
    }

    private static void validateSource(Field source, Field spec, String volumeName) {
        switch (source.name()) {
            case "csi" -> validateCsi(source);
            case "local" -> {
                source.get("path").required().matches(RelativePaths.NO_BACKSTEPS);
                if (!spec.get("nodeAffinity").isSet()) {
                    spec.get("nodeAffinity").report(Reason.REQUIRED, "is required for a local volume", source);
                }
            }
            case "iscsi" -> {
                Iscsi.validate(source);
                Iscsi.validateInterfaceName(source, volumeName, source.causeAt(source, "targetportal"));
                source.get("secretRef").ifSet(secret -> secret.get("name").required());
            }
            default -> {
                InTreeSources.validate(source, spec);
                validateNamespaces(source);
            }
        }
    }

    /** A PersistentVolume is in no namespace, so its references name one. */
    private static void validateNamespaces(Field source) {
        switch (source.name()) {
            case "azureFile" -> source.get("secretNamespace").ifSet(Field::required);
            case "glusterfs" -> source.get("endpointsNamespace").matches(Names.DNS_LABEL);
            case "cinder", "storageos" ->
                source.get("secretRef").ifSet(secret -> InTreeSources.require(secret, "name", "namespace"));
            default -> {}
        }
    }

    private static void validateCsi(Field csi) {
        DriverNames.validate(csi.get("driver"));
        csi.get("volumeHandle").required();
        for (String name : CSI_SECRETS) {
            csi.get(name).ifSet(secret -> {
                secret.get("name").required().matches(Names.DNS_SUBDOMAIN);
                secret.get("namespace").required().matches(Names.DNS_LABEL);
            });
        }
    }
}
