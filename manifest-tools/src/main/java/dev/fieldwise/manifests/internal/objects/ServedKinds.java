package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.yaml.Document;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The kinds that a cluster has as far as snapshots and live objects tell, with the aggregated APIs that some manifests bring. */
final class ServedKinds {
    final Snapshots snapshots;
    private final Set<String> kinds = new HashSet<>();
    private final Set<String> aggregatedApis = new HashSet<>();

    ServedKinds(Snapshots snapshots, List<Document> objects, List<Document> manifests) {
        this.snapshots = snapshots;
        snapshots.all().forEach(cluster -> kinds.addAll(cluster.served()));
        objects.forEach(object -> kinds.add(Snapshots.kindOf(Target.of(object.value()))));
        for (Document manifest : manifests) {
            JsonNode spec = manifest.value().path("spec");
            if (Target.of(manifest.value()).kind().equals("APIService") && spec.hasNonNull("service")) {
                aggregatedApis.add(
                        spec.path("group").asText() + "/" + spec.path("version").asText());
            }
        }
    }

    /** Whether something shows that the cluster has this kind, or nothing can show that it lacks it. */
    boolean mayServe(Target target) {
        return kinds.contains(Snapshots.kindOf(target))
                || aggregatedApis.contains(target.apiVersion())
                || snapshots.isDown(target.apiVersion());
    }
}
