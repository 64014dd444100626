package dev.fieldwise.manifests.internal.deployers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * What Helm has stored of a release's last deployment.
 *
 * @param manifests as they were rendered, without hooks and marks
 */
record HelmRecord(List<JsonNode> manifests, boolean isServerSide) {
    /** It is absent before the first install. */
    static ClusterView.Lookup<HelmRecord> of(String release, String namespace, Surroundings cluster) {
        ClusterView.Lookup<List<JsonNode>> secrets = cluster.search(
                new Target("v1", "Secret", namespace, "sh.helm.release.v1." + release),
                "owner=helm,status=deployed,name=" + release);
        return secrets.known().filter(List::isEmpty).isPresent()
                ? new ClusterView.Absent<>()
                : secrets.map(all -> decode(Collections.max(
                        all,
                        Comparator.comparingInt(
                                secret -> secret.at("/metadata/labels/version").asInt()))));
    }

    private static HelmRecord decode(JsonNode secret) {
        try {
            byte[] packed = Base64.getDecoder()
                    .decode(Base64.getDecoder()
                            .decode(secret.at("/data/release").asText()));
            JsonNode release = JsonText.parse(
                    new GZIPInputStream(new ByteArrayInputStream(packed)).readNBytes(ManifestReader.LARGEST_FILE));
            return new HelmRecord(
                    new ManifestReader(warning -> {})
                            .read("", release.path("manifest").asText()).stream()
                                    .map(Document::value)
                                    .toList(),
                    release.path("apply_method").asText().equals("ssa"));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("the " + Target.of(secret) + " is no record of Helm's that can be read");
        }
    }
}
