package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.common.NodeSelectors;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.regex.Pattern;

/** The rules for the spec of a PersistentVolume, in one or inline in a VolumeAttachment. */
public final class PersistentVolumeSpecs {
    private static final Pattern ROOT = Pattern.compile("/[/.]*+");

    private PersistentVolumeSpecs() {}

    public static void validate(Field spec, String volumeName) {
        ClaimSpecs.validateAccessModes(spec.get("accessModes"));
        validateCapacity(spec.get("capacity"));
        PersistentSources.validate(spec, volumeName);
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
            PersistentSources.validate(spec, "");
        }
        for (String name : List.of("capacity", "claimRef", "storageClassName", "nodeAffinity")) {
            spec.get(name).forbidden("in an inline volume");
        }
        spec.get("persistentVolumeReclaimPolicy").as(Reason.FORBIDDEN).oneOf("Retain");
        spec.get("volumeMode").as(Reason.FORBIDDEN).oneOf("Filesystem");
    }

    /** Whether this field of the spec is one of the alternative sources. */
    public static boolean isSource(Field field) {
        return PersistentSources.ALL.includes(field.name());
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
}
