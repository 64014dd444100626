package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The rules for the source of a PersistentVolume, where they differ from those in a pod. */
final class PersistentSources {
    static final Sources ALL = new Sources(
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

    private PersistentSources() {}

    static void validate(Field spec, String volumeName) {
        Sources exclusive = ALL;
        Field flex = spec.get("flexVolume");
        // The server lets a flexVolume stand beside a source that comes before it.
        if (flex.isSet() && !ALL.inOrder(spec).get(0).name().equals(flex.name())) {
            InTreeSources.validate(flex, spec);
            exclusive = ALL.without(flex.name());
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
