package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Set;

/** The validation of the volumes that a container mounts, or attaches as devices. */
final class Mounts {
    /** Before, an image volume could be mounted only whole. */
    private static final Feature SUB_PATHS_OF_IMAGES = Feature.since(33);

    private Mounts() {}

    static void validate(Field container, PodContext pod) {
        Field mounts = container.get("volumeMounts");
        Field devices = container.get("volumeDevices");
        Set<String> deviceNames = Set.copyOf(devices.textsOf("name"));
        Set<String> devicePaths = Set.copyOf(devices.textsOf("devicePath"));
        mounts.uniqueBy(mount -> mount.get("mountPath").as(Reason.INVALID));
        for (Field mount : mounts.items()) {
            Field name = existing(mount.get("name"), pod);
            name.must(!deviceNames.contains(name.text()), "the volume is among the volumeDevices too");
            Field path = mount.get("mountPath").required();
            path.must(!devicePaths.contains(path.text()), "the path is that of a device too");
            validateSubPath(mount, mounts);
            validatePropagation(mount, mounts, container);
            if (!mount.isOn(SUB_PATHS_OF_IMAGES)
                    || mount.get("bindMountOptions").isSet()) {
                validateOfImage(mount, pod);
            }
        }
        devices.uniqueBy(device -> device.get("name").as(Reason.INVALID));
        devices.uniqueBy(device -> device.get("devicePath").as(Reason.INVALID));
        for (Field device : devices.items()) {
            Field name = existing(device.get("name"), pod);
            name.must(
                    pod.claimVolumes().contains(name.text()), "must name a persistentVolumeClaim or ephemeral volume");
            device.get("devicePath").required().matches(RelativePaths.NO_BACKSTEPS);
        }
    }

    private static void validateOfImage(Field mount, PodContext pod) {
        if (DisabledFields.holders(pod.spec().json(), "volumes.image").stream()
                .noneMatch(volume -> mount.get("name").is(Members.text(volume, "name")))) {
            return;
        }
        String when = "for an image volume";
        mount.get("bindMountOptions").forbidden(when);
        if (!mount.isOn(SUB_PATHS_OF_IMAGES)) {
            mount.get("subPath").as(Reason.INVALID).forbidden(when);
            mount.get("subPathExpr").as(Reason.INVALID).forbidden(when);
        }
    }

    private static Field existing(Field name, PodContext pod) {
        return name.required().isValid() && !pod.volumes().contains(name.text())
                ? name.report(Reason.NOT_FOUND, "the pod has no volume of this name", name)
                : name;
    }

    /** Here and below, the server names the list as the cause, and not the item. */
    private static void validateSubPath(Field mount, Field mounts) {
        mount.union("subPath", "subPathExpr").atMostOne(mount.get("subPathExpr").as(Reason.INVALID));
        mount.causeAt(mounts).get("subPath").matches(RelativePaths.DESCENDING);
        mount.causeAt(mounts).get("subPathExpr").matches(RelativePaths.DESCENDING);
    }

    private static void validatePropagation(Field mount, Field mounts, Field container) {
        Field propagation = mount.causeAt(mounts).get("mountPropagation").supported();
        if (propagation.is("Bidirectional")
                && !container.at("securityContext.privileged").isTrue()) {
            propagation.report(Reason.FORBIDDEN, "may be Bidirectional only in a privileged container");
        }
        Field recursive = mount.causeAt(mounts).get("recursiveReadOnly").oneOf("Disabled", "IfPossible", "Enabled");
        if (recursive.is("IfPossible", "Enabled")) {
            if (!mount.get("readOnly").isTrue()) {
                recursive.forbidden("unless readOnly is true");
            }
            if (!propagation.is("", "None")) {
                recursive.forbidden("unless mountPropagation is None");
            }
        }
    }
}
