package dev.fieldwise.manifests.blame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Manifests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlameTest {
    @Test
    void givesEachFieldWithItsOwnersAndItsMaskedValue(@TempDir Path folder) throws IOException {
        Path live = Files.writeString(folder.resolve("live.yaml"), """
                apiVersion: v1
                kind: Secret
                metadata:
                  name: s
                  managedFields:
                  - {manager: a, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:k: {}}, f:stringData: {f:k: {}}}}
                  - {manager: b, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {f:data: {f:k: {}}}}
                data: {k: aHVudGVyMg==}
                """);
        Blame blame = Blame.of(Manifests.read(live), ClusterSettings.STOCK);

        assertThat(blame.fields())
                .map(field -> field.path() + " " + field.owners() + " " + field.pointer() + " "
                        + field.value().asText())
                .containsExactly(".data.k [a (Apply), b (Apply)] /data/k (hidden)", ".stringData.k [a (Apply)] null ");
        assertThat(blame.ownedBy(Set.of("b")).showingSecrets().fields())
                .map(field -> field.object().name() + " " + field.value().asText())
                .containsExactly("s aHVudGVyMg==");
    }
}
