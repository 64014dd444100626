package dev.fieldwise.manifests.internal.objects;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.model.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One object and its ownership. */
public record TrackedObject(
        Catalog catalog, Manifest manifest, Topology topology, FieldOwners owners, List<ManagedEntry> entries) {
    public static final String READ_IN_THEIR_VERSION = "read the object in their version, as PLURAL.VERSION.GROUP/NAME";

    /** The documents with their owners. An object whose managedFields cannot be read is bad input. */
    public static List<TrackedObject> allOf(
            Manifests live, ClusterSettings cluster, Subresource subresource, Consumer<Finding> findings) {
        Catalog catalog = Catalog.of(cluster, live, findings);
        ApplyHandler handler = ApplyHandler.of(catalog.schemas());
        List<TrackedObject> objects = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        for (Manifest manifest : Manifest.allOf(live.documents())) {
            if (catalog.mayHaveLostOwners(manifest)) {
                findings.accept(Finding.of(Code.UNKNOWN_OWNERS, Manifest.lackOfOwners(manifest.source(), "")));
            }
            try {
                FieldOwners owners = handler.owners(manifest.value(), subresource);
                catalog.lackOfSchema(manifest.target(), manifest.value())
                        .ifPresent(lack -> findings.accept(new Finding(lack, null, null)));
                Topology topology = catalog.topologyOf(manifest.target(), manifest.value());
                objects.add(
                        new TrackedObject(catalog, manifest, topology, owners, ManagedFields.read(manifest.value())));
            } catch (RefusedException refusal) {
                refusal.problems().forEach(problem -> errors.add(catalog.describe(problem, manifest.document())));
            }
        }
        BadInputException.throwIfAny(errors);
        return objects;
    }

    public boolean hasEntryOf(String manager, Subresource subresource) {
        return entries.stream()
                .map(ManagedEntry::owner)
                .anyMatch(owner ->
                        owner.manager().equals(manager) && owner.subresource().equals(subresource.wireName()));
    }

    /** Does something with the owners that needs to know the fields of some of them. */
    public <T> T withKnownFields(Function<FieldOwners, T> action) {
        try {
            return action.apply(owners);
        } catch (UnconvertibleException e) {
            throw new BadInputException(manifest.document().position() + ": " + manifest.target() + ": "
                    + e.getMessage() + "; " + READ_IN_THEIR_VERSION);
        }
    }
}
