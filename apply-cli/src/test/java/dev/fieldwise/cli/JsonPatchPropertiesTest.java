package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.fge.jsonpatch.JsonPatch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class JsonPatchPropertiesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Property(seed = "1", tries = 200)
    void theJsonPatchLibraryTurnsOldIntoNew(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        JsonNode before = pod(random);
        JsonNode after = pod(random);
        Path file = Files.writeString(Files.createTempFile("new", ".json"), after.toString());
        try {
            Run run = Run.withInput(before.toString(), "diff", "-", file, "-o", "json-patch");

            assertThat(JsonPatch.fromJson(JSON.readTree(run.out())).apply(before))
                    .isEqualTo(after);
            assertThat(run.exitCode()).isEqualTo(before.equals(after) ? 0 : 1);
        } finally {
            Files.delete(file);
        }
    }

    private static JsonNode pod(Random random) {
        ObjectNode pod = JSON.createObjectNode().put("apiVersion", "v1").put("kind", "Pod");
        ObjectNode metadata = pod.putObject("metadata").put("name", "web");
        some(random, "a/b", "~c", "", "0", "-")
                .forEach(key -> metadata.withObjectProperty("labels").put(key, "v" + random.nextInt(2)));
        some(random, "a", "b", "c", "d")
                .forEach(finalizer -> metadata.withArrayProperty("finalizers").add(finalizer));
        ArrayNode containers = pod.putObject("spec").putArray("containers");
        for (String name : some(random, "a", "b", "c", "d", "e")) {
            ObjectNode container =
                    containers.addObject().put("name", name).put("image", random.nextBoolean() ? "x" : null);
            some(random, "-x", "-y").forEach(container.putArray("args")::add);
            some(random, "A", "B", "C", "C")
                    .forEach(variable -> container
                            .withArrayProperty("env")
                            .addObject()
                            .put("name", variable)
                            .put("value", "v" + random.nextInt(2)));
        }
        return pod;
    }

    private static List<String> some(Random random, String... choices) {
        List<String> shuffled = new ArrayList<>(List.of(choices));
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, random.nextInt(choices.length + 1));
    }
}
