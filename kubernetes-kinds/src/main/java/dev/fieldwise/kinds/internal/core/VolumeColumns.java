package dev.fieldwise.kinds.internal.core;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.Map;

/** What {@code kubectl get} shows of a PersistentVolume and of a claim. */
final class VolumeColumns {
    private static final List<Map.Entry<String, String>> MODES = List.of(
            Map.entry("ReadWriteOnce", "RWO"),
            Map.entry("ReadOnlyMany", "ROX"),
            Map.entry("ReadWriteMany", "RWX"),
            Map.entry("ReadWriteOncePod", "RWOP"));

    private static final Column STATUS =
            Column.of("Status", row -> row.isTerminating() ? "Terminating" : row.text("status.phase"));
    private static final Column CLASS = Column.of(
            "StorageClass",
            row -> row.map("metadata.annotations")
                    .getOrDefault("volume.beta.kubernetes.io/storage-class", row.text("spec.storageClassName")));
    private static final Column ATTRIBUTES =
            Column.text("VolumeAttributesClass", "spec.volumeAttributesClassName", Column.UNSET);
    private static final Column MODE =
            Column.text("VolumeMode", "spec.volumeMode", Column.UNSET).wide();

    private VolumeColumns() {}

    static List<Column> volume() {
        return List.of(
                Column.NAME,
                Column.text("Capacity", "spec.capacity.storage", "0"),
                Column.of("Access Modes", row -> accessModes(row.get("spec"))),
                Column.text("Reclaim Policy", "spec.persistentVolumeReclaimPolicy"),
                STATUS,
                Column.of(
                        "Claim",
                        row -> row.has("spec.claimRef")
                                ? row.text("spec.claimRef.namespace") + "/" + row.text("spec.claimRef.name")
                                : ""),
                CLASS,
                ATTRIBUTES,
                Column.text("Reason", "status.reason"),
                Column.AGE,
                MODE);
    }

    static List<Column> claim() {
        return List.of(
                Column.NAME,
                STATUS,
                Column.text("Volume", "spec.volumeName"),
                Column.of(
                        "Capacity", row -> row.has("spec.volumeName") ? row.text("status.capacity.storage", "0") : ""),
                Column.of("Access Modes", row -> row.has("spec.volumeName") ? accessModes(row.get("status")) : ""),
                CLASS,
                ATTRIBUTES,
                Column.AGE,
                MODE);
    }

    private static String accessModes(Row part) {
        return MODES.stream()
                .filter(mode -> part.texts("accessModes").contains(mode.getKey()))
                .map(Map.Entry::getValue)
                .collect(joining(","));
    }
}
