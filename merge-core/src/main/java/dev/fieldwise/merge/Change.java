package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.IndexedList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one write does to an object, worked out for each version that an owner sees it in. */
final class Change {
    private final Versions versions;
    private final Map<String, View> views = new HashMap<>();
    private final Map<String, View> indexedViews = new HashMap<>();

    private final View requested;

    /** Both objects are in the given version, and fit it. */
    Change(Versions versions, String version, ObjectNode before, ObjectNode after) {
        this.versions = versions;
        this.requested = view(version, before, after);
        views.put(version, requested);
    }

    /** The paths that were added or modified, in the version of the request. */
    FieldSet written() {
        return requested.written;
    }

    /** An entry less all that the write touched. */
    ManagedEntry remainderOf(ManagedEntry entry) {
        View view = viewOf(entry);
        return entry.withFields(entry.fields().minus(view.written).minus(view.removed));
    }

    /** The paths that were removed, in the version of the request. */
    FieldSet removed() {
        return requested.removed;
    }

    /** The paths of an entry that the write gave a value. */
    List<Conflict> conflictsWith(ManagedEntry entry, PathPrinter wire) {
        View view = viewOf(entry);
        FieldSet contested = entry.fields().intersection(view.written);
        if (contested.isEmpty()) {
            return List.of();
        }
        View indexed = indexedViews.computeIfAbsent(view.version, unused -> view.indexed());
        return PathOrder.map(
                contested,
                path -> new Conflict(
                        path,
                        entry.owner(),
                        Locator.valueAt(view.topology, indexed.before, path),
                        Locator.valueAt(view.topology, indexed.after, path),
                        MissingNode.getInstance(),
                        wire.print(path)));
    }

    private View viewOf(ManagedEntry entry) {
        if (!versions.convertsFor(entry, requested.version, requested.before, requested.after)) {
            new ForeignEntry(entry).requireUntouched(requested.before, requested.after, requested.version);
            return requested;
        }
        return views.computeIfAbsent(
                entry.owner().apiVersion(),
                version -> view(
                        version,
                        versions.fitted(requested.before, version, Subject.LIVE),
                        versions.fitted(requested.after, version, Subject.OBJECT)));
    }

    private View view(String version, ObjectNode before, ObjectNode after) {
        Comparison comparison = versions.compare(before, after, version);
        return new View(version, versions.topology(version), before, after, comparison.written(), comparison.removed());
    }

    private record View(
            String version,
            Topology topology,
            ObjectNode before,
            ObjectNode after,
            FieldSet written,
            FieldSet removed) {
        View indexed() {
            return new View(
                    version,
                    topology,
                    (ObjectNode) IndexedList.view(before),
                    (ObjectNode) IndexedList.view(after),
                    written,
                    removed);
        }
    }
}
