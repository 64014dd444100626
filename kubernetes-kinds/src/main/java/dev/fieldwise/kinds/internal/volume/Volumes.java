package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules for a pod's volumes. */
public final class Volumes {
    private static final Sources SOURCES = new Sources(
            "emptyDir",
            "hostPath",
            "gitRepo",
            "gcePersistentDisk",
            "awsElasticBlockStore",
            "secret",
            "nfs",
            "iscsi",
            "glusterfs",
            "flocker",
            "persistentVolumeClaim",
            "rbd",
            "cinder",
            "cephfs",
            "quobyte",
            "downwardAPI",
            "fc",
            "flexVolume",
            "configMap",
            "azureFile",
            "vsphereVolume",
            "photonPersistentDisk",
            "portworxVolume",
            "azureDisk",
            "storageos",
            "projected",
            "scaleIO",
            "csi",
            "ephemeral",
            "image");

    private static final int STICKY_AND_ALL_PERMISSIONS = 0b1_111_111_111;

    /** Before, a template could leave the reference of an image for a controller to fill in. */
    private static final Feature TEMPLATES_NAME_IMAGES = Feature.since(37);

    private Volumes() {}

    /** The name is empty in a template. */
    public static void validate(Field volumes, String podName) {
        validateEach(volumes.items(), !podName.isEmpty() || templateNamesImages(volumes));
        if (!podName.isEmpty()) {
            validateEphemeralClaimNames(volumes, podName);
        }
    }

    /** The volumes of a StatefulSet's claims replace those of their names, and the server counts them first. */
    public static void validateBesideClaims(Field volumes, Set<String> claims) {
        List<Field> own = new ArrayList<>();
        for (Field volume : volumes.items()) {
            if (!claims.contains(volume.get("name").text())) {
                own.add(volume.causeAt(volumes, "[" + (claims.size() + own.size()) + "]"));
            }
        }
        validateEach(own, templateNamesImages(volumes));
    }

    /** A stored template with a reference that is missing may go on so. */
    private static boolean templateNamesImages(Field volumes) {
        return volumes.isOn(TEMPLATES_NAME_IMAGES)
                && volumes.old().items().stream()
                        .map(volume -> volume.get("image"))
                        .noneMatch(
                                image -> image.isSet() && image.get("reference").isEmpty());
    }

    private static void validateEach(List<Field> volumes, boolean namesImages) {
        Map<String, Field> byName = new HashMap<>();
        for (Field volume : volumes) {
            Field name = volume.get("name").required().matches(Names.DNS_LABEL);
            Field twin = byName.putIfAbsent(name.text(), volume);
            if (twin != null && name.isValid()) {
                name.report(Reason.DUPLICATE, "another volume has this name", twin, volume);
            }
            SOURCES.exactlyOne(volume).forEach(source -> validateSource(source, volume, namesImages));
        }
    }

    private static void validateSource(Field source, Field volume, boolean namesImages) {
        switch (source.name()) {
            case "emptyDir" -> {
                source.get("sizeLimit").as(Reason.FORBIDDEN).atLeast(0);
                source.get("mode").between(0, STICKY_AND_ALL_PERMISSIONS);
            }
            case "persistentVolumeClaim" -> source.get("claimName").required();
            case "secret" -> Projections.validateKeyVolume(source, "secretName");
            case "configMap" -> Projections.validateKeyVolume(source, "name");
            case "downwardAPI" -> Projections.validateDownwardApiVolume(source);
            case "projected" -> Projections.validateProjectedVolume(source);
            case "ephemeral" -> source.get("volumeClaimTemplate").required().ifSet(Volumes::validateClaimTemplate);
            case "csi" -> validateCsi(source);
            case "image" -> validateImage(source, namesImages);
            case "gitRepo" -> {
                source.get("repository").required();
                source.get("directory").matches(RelativePaths.DESCENDING);
            }
            case "iscsi" -> {
                Iscsi.validate(source);
                Iscsi.validateInterfaceName(source, volume.get("name").text(), volume.get("name"));
            }
            case "cinder", "storageos" -> {
                InTreeSources.validate(source, volume);
                source.get("secretRef").ifSet(secret -> secret.get("name").required());
            }
            default -> InTreeSources.validate(source, volume);
        }
    }

    private static void validateCsi(Field csi) {
        DriverNames.validate(csi.get("driver"));
        csi.get("nodePublishSecretRef").ifSet(secret -> {
            if (secret.get("name").required().isValid()) {
                secret.get("name").causeAt(csi, "name").matches(Names.DNS_SUBDOMAIN);
            }
        });
    }

    private static void validateImage(Field image, boolean namesImages) {
        if (namesImages) {
            image.get("reference").required();
        }
        image.get("pullPolicy").supported();
    }

    private static void validateClaimTemplate(Field template) {
        ObjectMetas.validateOfClaimTemplate(template.get("metadata"));
        ClaimSpecs.validate(template.get("spec"));
    }

    /** An ephemeral volume gets a claim that is named after the pod and the volume. */
    private static void validateEphemeralClaimNames(Field volumes, String podName) {
        Set<String> claims = new HashSet<>();
        for (Field volume : volumes.items()) {
            if (volume.get("ephemeral").isSet()
                    && Names.DNS_LABEL.allows(volume.get("name").text())) {
                String claim = podName + "-" + volume.get("name").text();
                claims.add(claim);
                volume.get("name")
                        .must(
                                Names.DNS_SUBDOMAIN.allows(claim),
                                "the claim's name, <pod>-<volume>, must be a DNS name of at most 253 characters");
            }
        }
        for (Field volume : volumes.items()) {
            Field claim = volume.at("persistentVolumeClaim.claimName");
            claim.must(!claims.contains(claim.text()), "must not be the claim of one of this pod's ephemeral volumes");
        }
    }
}
