package dev.fieldwise.handler.internal.rules;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a server needs to know of a kind, beside how to write it.
 *
 * @param unowned pointers to what the main endpoint does not track, beside the status
 * @param fixedThroughStatus pointers to what the status endpoint neither takes from a request nor tracks
 * @param unownedThroughStatus pointers to what it takes, but does not track
 * @param selectableFields what a field selector may name, beside the name and the namespace
 */
public record Traits(
        Set<Trait> flags,
        List<String> unowned,
        List<String> fixedThroughStatus,
        List<String> unownedThroughStatus,
        List<String> selectableFields) {
    public static final Traits USUAL = new Traits(Set.of(), List.of(), List.of("/spec"), List.of(), List.of());

    public static Traits of(Trait... flags) {
        return new Traits(Set.of(flags), List.of(), USUAL.fixedThroughStatus, List.of(), List.of());
    }

    public boolean has(Trait flag) {
        return flags.contains(flag);
    }

    public Traits unowned(String first, String... more) {
        return new Traits(flags, listOf(first, more), fixedThroughStatus, unownedThroughStatus, selectableFields);
    }

    public Traits fixedThroughStatus(String first, String... more) {
        return new Traits(flags, unowned, listOf(first, more), unownedThroughStatus, selectableFields);
    }

    public Traits unownedThroughStatus(String first, String... more) {
        return new Traits(flags, unowned, fixedThroughStatus, listOf(first, more), selectableFields);
    }

    public Traits selectableBy(String first, String... more) {
        return new Traits(flags, unowned, fixedThroughStatus, unownedThroughStatus, listOf(first, more));
    }

    private static List<String> listOf(String first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toList();
    }
}
