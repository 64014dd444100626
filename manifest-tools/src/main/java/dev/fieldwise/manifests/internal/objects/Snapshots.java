package dev.fieldwise.manifests.internal.objects;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What some snapshots, or a live cluster, tell beside their objects. */
public record Snapshots(List<ClusterState> all) {
    public static final Snapshots NONE = new Snapshots(List.of());

    /** A target's kind and version, as a snapshot spells them. */
    public static String kindOf(Target target) {
        return target.kind() + " in " + target.apiVersion();
    }

    public boolean isAbsent(Target target) {
        return all.stream().anyMatch(cluster -> cluster.absent().contains(ObjectId.of(target)));
    }

    public Optional<String> whyUnread(Target target) {
        return all.stream()
                .map(cluster -> cluster.unread().get(ObjectId.of(target)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Whether it was looked for, and is absent or could not be read. */
    public boolean misses(Target target) {
        return isAbsent(target) || whyUnread(target).isPresent();
    }

    public boolean isDown(String apiVersion) {
        return all.stream().anyMatch(cluster -> cluster.unavailable().contains(apiVersion));
    }

    public boolean isUnserved(Target target) {
        return all.stream().anyMatch(cluster -> cluster.unserved().contains(kindOf(target)));
    }
}
