package dev.fieldwise.handler.patch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The recorded vectors cover applying patches and kubectl's three-way patch. This covers creating a two-way one. */
class StrategicMergePatchTest {
    private static final KindVersion POD =
            Schemas.kubernetes().find("v1", "Pod").orElseThrow().versions().get("v1");

    private final StrategicMergePatch patches = StrategicMergePatch.of(POD);

    @Test
    void writesEveryDirective() {
        JsonNode before = yaml(
                "{metadata: {finalizers: [a, b]}, spec: {hostname: h, volumes: [{name: v, emptyDir: {}}, {name: w}]}}");
        JsonNode after =
                yaml("{metadata: {finalizers: [c, a]}, spec: {volumes: [{name: v, secret: {secretName: s}}]}}");
        assertThat(patches.between(before, after)).isEqualTo(yaml("""
                metadata: {finalizers: [c], $deleteFromPrimitiveList/finalizers: [b], $setElementOrder/finalizers: [c, a]}
                spec:
                  hostname: null
                  $setElementOrder/volumes: [{name: v}]
                  volumes:
                  - {name: v, $retainKeys: [name, secret], emptyDir: null, secret: {secretName: s}}
                  - {name: w, $patch: delete}
                """));
    }

    @Test
    void thePatchBetweenTwoObjectsTurnsOneIntoTheOther() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            JsonNode before = pod(random);
            JsonNode after = pod(random);
            assertThat(patches.apply(before, patches.between(before, after))).isEqualTo(after);
            assertThat(patches.between(after, after)).isEmpty();
        }
    }

    private static JsonNode pod(Random random) {
        return yaml("{metadata: {finalizers: [%s]}, spec: {containers: [%s], volumes: [%s]}}"
                .formatted(
                        some(random, "a", "b", "c"),
                        some(
                                random,
                                "{name: a, env: ["
                                        + some(
                                                random,
                                                "{name: A}",
                                                "{name: B, value: v" + random.nextInt(2) + "}",
                                                "{name: C}")
                                        + "]}",
                                "{name: b, args: [" + some(random, "p", "q") + "]}"),
                        some(
                                random,
                                "{name: w}",
                                random.nextBoolean() ? "{name: v, emptyDir: {}}" : "{name: v, secret: {}}")));
    }

    private static String some(Random random, String... parts) {
        List<String> shuffled = new ArrayList<>(List.of(parts));
        Collections.shuffle(shuffled, random);
        return String.join(", ", shuffled.subList(0, random.nextInt(parts.length + 1)));
    }

    private static JsonNode yaml(String text) {
        return new ManifestReader(warning -> {}).read("test", text).get(0).value();
    }
}
