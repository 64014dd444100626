package dev.fieldwise.manifests.diff;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds to the differences between two snapshots the fields that changed hands. */
record OwnershipComparison(ObjectComparison comparing) {
    List<ObjectDiff> addTo(List<ObjectDiff> diffs, Manifests before, Manifests after) {
        Map<ObjectId, Document> earlier = byIdentity(before);
        Map<ObjectId, Document> later = byIdentity(after);
        return diffs.stream()
                .map(diff -> {
                    Document old = earlier.get(ObjectId.of(diff.target()));
                    Document current = later.get(ObjectId.of(diff.target()));
                    return old == null || current == null ? diff : withHandovers(diff, old, current);
                })
                .toList();
    }

    private ObjectDiff withHandovers(ObjectDiff diff, Document old, Document current) {
        OwnedObject before = owned(old, current);
        OwnedObject after = owned(current, old);
        List<OwnershipChange> handovers = before.handoversTo(after, before.notIgnored(comparing, after));
        return diff.adding(before.unseenHandoversTo(after, Code.UNKNOWN_OWNERS))
                .withOwners(List.of(), comparing.masked(handovers, old.value(), current.value()), List.of());
    }

    private OwnedObject owned(Document document, Document other) {
        Catalog catalog = comparing.catalog();
        Topology topology = catalog.quietTopologyOf(Target.of(document.value()), document.value(), other.value());
        try {
            return new OwnedObject(document.value(), topology, catalog.handler());
        } catch (InvalidObjectException unreadable) {
            throw new BadInputException(catalog.describe(unreadable.problems().get(0), document));
        }
    }

    private Map<ObjectId, Document> byIdentity(Manifests snapshot) {
        List<Manifest> objects = Manifest.allOf(snapshot.documents());
        if (objects.stream().noneMatch(object -> object.value().path("metadata").has("managedFields"))) {
            throw new BadInputException(Manifest.lackOfOwners(String.join(", ", snapshot.sources()), ""));
        }
        Map<ObjectId, Document> documents = new HashMap<>();
        for (Manifest object : objects) {
            Target target = comparing.catalog().placed(object.target(), comparing.options().namespace);
            Document twin = documents.put(ObjectId.of(target), object.document());
            if (twin != null) {
                throw new BadInputException(
                        object.document().position() + ": " + target + " is also at " + twin.position());
            }
        }
        return documents;
    }
}
