package dev.fieldwise.manifests.diff;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.model.Code;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds to the differences between two snapshots the fields that changed hands. */
final class OwnershipComparison {
    private final ObjectComparison comparing;
    private final ApplyHandler handler;
    private final String namespace;

    OwnershipComparison(ObjectComparison comparing, String namespace) {
        this.comparing = comparing;
        this.handler = ApplyHandler.of(comparing.catalog().schemas());
        this.namespace = namespace;
    }

    List<ObjectDiff> addTo(List<ObjectDiff> diffs, Manifests before, Manifests after) {
        Map<String, Document> earlier = byIdentity(before);
        Map<String, Document> later = byIdentity(after);
        return diffs.stream()
                .map(diff -> {
                    Document old = earlier.get(identity(diff.target()));
                    Document current = later.get(identity(diff.target()));
                    return old == null || current == null ? diff : withHandovers(diff, old, current);
                })
                .toList();
    }

    private ObjectDiff withHandovers(ObjectDiff diff, Document old, Document current) {
        OwnedObject before = owned(old, current);
        OwnedObject after = owned(current, old);
        List<OwnershipChange> handovers = before.handoversTo(after, before.notIgnored(comparing.ignored(), after));
        return diff.adding(before.unseenHandoversTo(after, Code.UNKNOWN_OWNERS))
                .withOwners(List.of(), comparing.masked(handovers, old.value(), current.value()), List.of());
    }

    private OwnedObject owned(Document document, Document other) {
        try {
            return new OwnedObject(
                    document.value(),
                    comparing.catalog().quietTopologyOf(Target.of(document.value()), document.value(), other.value()),
                    handler);
        } catch (InvalidObjectException unreadable) {
            throw new BadInputException(
                    comparing.catalog().describe(unreadable.problems().get(0), document));
        }
    }

    private Map<String, Document> byIdentity(Manifests snapshot) {
        List<Manifest> objects = Manifest.allOf(snapshot.documents());
        if (objects.stream().noneMatch(object -> object.value().path("metadata").has("managedFields"))) {
            throw new BadInputException(String.join(", ", snapshot.sources())
                    + " lacks managedFields, so owners are unknown; get it with kubectl's --show-managed-fields");
        }
        Map<String, Document> documents = new HashMap<>();
        for (Manifest object : objects) {
            Target target = comparing.catalog().placed(object.target(), namespace);
            Document twin = documents.put(identity(target), object.document());
            if (twin != null) {
                throw new BadInputException(
                        object.document().position() + ": " + target + " is also at " + twin.position());
            }
        }
        return documents;
    }

    private static String identity(Target target) {
        return Kind.groupOf(target.apiVersion()) + " " + target;
    }
}
