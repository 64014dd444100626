package dev.fieldwise.manifests.diff;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.live.LiveObjects;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import java.util.ArrayList;
import java.util.List;

/** Adds to the differences between two snapshots the fields that changed hands. */
record OwnershipComparison(ObjectComparison comparing) {
    List<ObjectDiff> addTo(List<ObjectDiff> diffs, Manifests before, Manifests after) {
        LiveObjects earlier = objectsOf(before);
        LiveObjects later = objectsOf(after);
        List<ObjectDiff> all = new ArrayList<>();
        for (ObjectDiff diff : diffs) {
            Manifest old = earlier.find(earlier.placed(diff.target())).orElse(null);
            Manifest current = later.find(later.placed(diff.target())).orElse(null);
            all.add(old == null || current == null ? diff : withHandovers(diff, old, current));
        }
        return all;
    }

    private ObjectDiff withHandovers(ObjectDiff diff, Manifest old, Manifest current) {
        OwnedObject before = owned(old, current);
        OwnedObject after = owned(current, old);
        List<OwnershipChange> handovers = before.handoversTo(after, before.notIgnored(comparing, after));
        return diff.adding(before.unseenHandoversTo(after, Code.UNKNOWN_OWNERS))
                .withOwners(List.of(), comparing.masked(handovers, old.value(), current.value()), List.of());
    }

    private OwnedObject owned(Manifest state, Manifest other) {
        Catalog catalog = comparing.catalog();
        Topology topology = catalog.topologyOf(state.target(), state.value(), other.value());
        try {
            return new OwnedObject(state.value(), other.value(), topology, catalog.handler());
        } catch (InvalidObjectException unreadable) {
            throw new BadInputException(catalog.describe(unreadable.problems().get(0), state.document()));
        }
    }

    private LiveObjects objectsOf(Manifests snapshot) {
        List<Manifest> objects = Manifest.allOf(snapshot.documents());
        if (objects.stream().noneMatch(object -> object.value().path("metadata").has("managedFields"))) {
            throw new BadInputException(Manifest.lackOfOwners(String.join(", ", snapshot.sources()), ""));
        }
        return new LiveObjects(objects, comparing.catalog(), comparing.options().namespace, Snapshots.NONE);
    }
}
