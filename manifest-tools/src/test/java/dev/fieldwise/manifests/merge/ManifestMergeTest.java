package dev.fieldwise.manifests.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.yaml.ConflictMarkers;
import org.junit.jupiter.api.Test;

class ManifestMergeTest {
    private static final String FILE =
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  a: %s\n  b: %s\n  c: %s\n";

    private final ManifestMerge merge = ManifestMerge.of(
            "c.yaml", file("o", "o", "o"), file("we", "we", "o"), file("o", "they", "they"), ClusterSettings.STOCK);

    @Test
    void aFavouredSideWinsTheConflictAndKeepsTheOthersEdits() {
        assertThat(merge.conflicts()).containsExactly("ConfigMap c: .data.b");
        assertThat(merge.favouringOurs()).isEqualTo(file("we", "we", "they"));
        assertThat(merge.favouringTheirs()).isEqualTo(file("we", "they", "they"));
    }

    @Test
    void theMarkersAreThoseAskedFor() {
        assertThat(merge.content(new ConflictMarkers(ConflictMarkers.Style.DIFF3, 3, "main", "old", "topic")))
                .asString(UTF_8)
                .endsWith("  a: we\n<<< main\n  b: we\n||| old\n  b: o\n===\n  b: they\n>>> topic\n  c: they\n");
    }

    private static byte[] file(String a, String b, String c) {
        return FILE.formatted(a, b, c).getBytes(UTF_8);
    }
}
