package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.kinds.internal.table.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a server needs to know of a kind, beside how to write it.
 *
 * @param unowned pointers to what the main endpoint does not track, beside the status
 * @param fixedThroughStatus pointers to what the status endpoint neither takes from a request nor tracks
 * @param unownedThroughStatus pointers to what it takes, but does not track
 * @param selectableFields what a field selector may name, beside the name and the namespace, each with the paths to read
 * @param columns those of {@code kubectl get}, which read the preferred version. Only a server needs them, so they load on first use
 */
public record Traits(
        Set<Trait> flags,
        List<String> unowned,
        List<String> fixedThroughStatus,
        List<String> unownedThroughStatus,
        Map<String, List<String>> selectableFields,
        Supplier<List<Column>> columns) {
    public static final Traits USUAL =
            new Traits(Set.of(), List.of(), List.of("/spec"), List.of(), Map.of(), Column::usual);

    public static Traits of(Trait... flags) {
        return new Traits(Set.of(flags), List.of(), USUAL.fixedThroughStatus, List.of(), Map.of(), Column::usual);
    }

    public boolean has(Trait flag) {
        return flags.contains(flag);
    }

    public Traits unowned(String first, String... more) {
        return new Traits(
                flags, listOf(first, more), fixedThroughStatus, unownedThroughStatus, selectableFields, columns);
    }

    public Traits fixedThroughStatus(String first, String... more) {
        return new Traits(flags, unowned, listOf(first, more), unownedThroughStatus, selectableFields, columns);
    }

    /** For a kind whose status endpoint changes nothing but the status. */
    public Traits withMetadataFixedThroughStatus() {
        return fixedThroughStatus(
                        "/spec",
                        "/metadata/labels",
                        "/metadata/annotations",
                        "/metadata/finalizers",
                        "/metadata/ownerReferences")
                .unownedThroughStatus("/metadata");
    }

    public Traits unownedThroughStatus(String first, String... more) {
        return new Traits(flags, unowned, fixedThroughStatus, listOf(first, more), selectableFields, columns);
    }

    public Traits selectableBy(String first, String... more) {
        Traits traits = this;
        for (String path : listOf(first, more)) {
            traits = traits.selectableAs(path, path);
        }
        return traits;
    }

    /** A name that is not the field's path. It selects on the first of the paths that is not empty, or else on the empty string. */
    public Traits selectableAs(String name, String... paths) {
        Map<String, List<String>> fields = new HashMap<>(selectableFields);
        fields.put(name, List.of(paths));
        return new Traits(flags, unowned, fixedThroughStatus, unownedThroughStatus, Map.copyOf(fields), columns);
    }

    public Traits columns(Supplier<List<Column>> own) {
        return new Traits(flags, unowned, fixedThroughStatus, unownedThroughStatus, selectableFields, own);
    }

    private static List<String> listOf(String first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toList();
    }
}
