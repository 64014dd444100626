package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What sets a kind apart, as far as that is data and not a rule.
 *
 * @param nameFormat what the name of a new object must be
 * @param podSpec the path of its PodSpec, such as {@code spec.template.spec}, or the empty string
 * @param unowned pointers to what the main endpoint does not track, beside the status
 * @param fixedThroughStatus pointers to what the status endpoint neither takes from a request nor tracks
 * @param unownedThroughStatus pointers to what it takes, but does not track
 * @param selectableFields what a field selector may name, beside the name and the namespace, each with the paths to read
 * @param columns those of {@code kubectl get}, which read the preferred version. Only a server needs them, so they load on first use
 */
public record Traits(
        Set<Trait> flags,
        Format nameFormat,
        String podSpec,
        List<String> unowned,
        List<String> fixedThroughStatus,
        List<String> unownedThroughStatus,
        Map<String, List<String>> selectableFields,
        Supplier<List<Column>> columns) {
    public static final Traits USUAL = of();

    /** They refuse no name or finalizer that some kind takes. */
    public static final Traits OF_UNKNOWN_KIND =
            of(Trait.BARE_FINALIZERS, Trait.PARTLY_KNOWN).nameFormat(Names.PATH_SEGMENT);

    public static Traits of(Trait... flags) {
        return new Traits(
                Set.of(flags),
                Names.DNS_SUBDOMAIN,
                "",
                List.of(),
                List.of("/spec"),
                List.of(),
                Map.of(),
                Column::usual);
    }

    public boolean has(Trait flag) {
        return flags.contains(flag);
    }

    public Traits nameFormat(Format format) {
        return new Traits(
                flags, format, podSpec, unowned, fixedThroughStatus, unownedThroughStatus, selectableFields, columns);
    }

    public Traits podSpec(String path) {
        return new Traits(
                flags, nameFormat, path, unowned, fixedThroughStatus, unownedThroughStatus, selectableFields, columns);
    }

    public Traits unowned(String first, String... more) {
        return new Traits(
                flags,
                nameFormat,
                podSpec,
                listOf(first, more),
                fixedThroughStatus,
                unownedThroughStatus,
                selectableFields,
                columns);
    }

    public Traits fixedThroughStatus(String first, String... more) {
        return new Traits(
                flags,
                nameFormat,
                podSpec,
                unowned,
                listOf(first, more),
                unownedThroughStatus,
                selectableFields,
                columns);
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
        return new Traits(
                flags,
                nameFormat,
                podSpec,
                unowned,
                fixedThroughStatus,
                listOf(first, more),
                selectableFields,
                columns);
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
        return new Traits(
                flags,
                nameFormat,
                podSpec,
                unowned,
                fixedThroughStatus,
                unownedThroughStatus,
                Map.copyOf(fields),
                columns);
    }

    public Traits columns(Supplier<List<Column>> own) {
        return new Traits(
                flags, nameFormat, podSpec, unowned, fixedThroughStatus, unownedThroughStatus, selectableFields, own);
    }

    private static List<String> listOf(String first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toList();
    }
}
