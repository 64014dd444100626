package dev.fieldwise.manifests.internal.deployers;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.selectors.Selector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The objects beside the manifests' own that a deployer goes by, from a cluster or from files. */
public final class Surroundings {
    /** Each call gives all that has been read so far. Files have it all from the start. */
    public interface Source {
        Manifests read(List<Target> objects);

        /** Reads the objects of a kind that have some labels. The target's name stands for the search, which is then absent or unread. */
        default Manifests search(Target search, String selector) {
            return read(List.of());
        }
    }

    private final Source source;
    private final Map<ObjectId, JsonNode> objects = new LinkedHashMap<>();
    private Snapshots snapshots = Snapshots.NONE;

    public Surroundings(Source source) {
        this.source = source;
    }

    void read(List<Target> targets) {
        keep(source.read(targets));
    }

    Lookup<JsonNode> get(Target target) {
        read(List.of(target));
        return find(target);
    }

    /** Of one that was asked for. Plain files lack what is absent, and a snapshot only what it says so of. */
    Lookup<JsonNode> find(Target target) {
        JsonNode found = objects.get(ObjectId.of(target));
        found = found != null ? found : objects.get(ObjectId.of(target.inNamespace("")));
        if (found != null) {
            return new ClusterView.Found<>(found);
        }
        return snapshots.all().isEmpty() || snapshots.isAbsent(target) || snapshots.isAbsent(target.inNamespace(""))
                ? new ClusterView.Absent<>()
                : new ClusterView.Unknown<>(snapshots
                        .whyUnread(target)
                        .or(() -> snapshots.whyUnread(target.inNamespace("")))
                        .orElse("the snapshot did not look for it"));
    }

    Lookup<List<JsonNode>> search(Target search, String selector) {
        keep(source.search(search, selector));
        List<JsonNode> found = objects.values().stream()
                .filter(object -> Target.of(object).kind().equals(search.kind())
                        && Target.of(object).namespace().equals(search.namespace()))
                .filter(Selector.parse(selector))
                .toList();
        return find(search) instanceof ClusterView.Unknown<?> unknown && found.isEmpty()
                ? new ClusterView.Unknown<>(unknown.reason())
                : new ClusterView.Found<>(found);
    }

    /** Names those of a deployer's objects that the manifests lack, and of which it is not known whether they go. */
    void nameUnread(List<Target> tracked, Set<ObjectId> kept, Consumer<Finding> findings) {
        String names = tracked.stream()
                .filter(target -> !kept.contains(ObjectId.of(target))
                        && !kept.contains(ObjectId.of(target.inNamespace("")))
                        && find(target) instanceof ClusterView.Unknown)
                .map(Target::toString)
                .collect(joining(", "));
        if (!names.isEmpty()) {
            findings.accept(Finding.of(
                    Code.NOT_SEARCHED, "the manifests lack these, which were not read and may be pruned: " + names));
        }
    }

    private void keep(Manifests read) {
        read.documents().forEach(object -> objects.put(ObjectId.of(Target.of(object.value())), object.value()));
        snapshots = new Snapshots(read.clusters());
    }
}
