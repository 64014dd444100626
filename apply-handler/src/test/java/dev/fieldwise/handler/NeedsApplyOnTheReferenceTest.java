package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Whenever a forced apply changes an object on kube-apiserver, be it only a time, the preview had asked for it. */
@EnabledIfEnvironmentVariable(named = ReferenceServer.TOOLS, matches = ".+")
class NeedsApplyOnTheReferenceTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int HISTORIES = Integer.getInteger("histories", 48);
    private static final String GATES = System.getProperty("gates", "ImageVolume=true,HostnameOverride=true");
    private static final Path CRD = Path.of("../examples/widget-crd.yaml");

    private final Random random = new Random(SEED);
    private final List<ApplyHandler> handlers = new ArrayList<>();
    private final Map<String, Integer> tally = new TreeMap<>();

    @Test
    void holdsOnRandomHistories(@TempDir Path folder) throws Exception {
        Schemas schemas = Schemas.kubernetes().with(CRD);
        handlers.add(ApplyHandler.of(schemas));
        handlers.add(ApplyHandler.builder(schemas)
                .featureGate("ImageVolume", true)
                .featureGate("HostnameOverride", true)
                .build());
        List<String> kinds = new ArrayList<>(Collections.nCopies(3, "Deployment"));
        kinds.addAll(RandomConfigs.COLLECTIONS.keySet());

        try (ReferenceServer server = new ReferenceServer(folder, GATES)) {
            server.apply(
                    "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com",
                    Manifests.yaml(Files.readString(CRD)),
                    "admin");
            for (int history = 0; history < HISTORIES; history++) {
                play(server, kinds.get(history % kinds.size()), "h" + history);
            }
        }

        assertThat(tally).containsKeys(RandomConfigs.COLLECTIONS.keySet().toArray(String[]::new));
        assertThat(tally.get("skipped")).as("%s", tally).isGreaterThan(tally.get("unchanged") / 2);
    }

    private void play(ReferenceServer server, String kind, String name) {
        String path = RandomConfigs.COLLECTIONS.get(kind) + name;
        Map<String, ObjectNode> configs = new HashMap<>();
        JsonNode live = null;
        for (int step = 0; step < 12; step++) {
            String manager = random.nextInt(3) == 0 ? "other" : "operator";
            if (!configs.containsKey(manager) || random.nextInt(3) == 0) {
                configs.put(manager, new RandomConfigs(random).of(kind, name));
            }
            ObjectNode config = configs.get(manager);
            JsonNode after = server.apply(path, config, manager);
            if (after.path("kind").asText().equals(kind)) {
                check(live, config, manager, after);
                live = after;
            }
            if (live != null && random.nextInt(6) == 0) {
                JsonNode edit =
                        Manifests.yaml("{metadata: {labels: {a: " + (random.nextBoolean() ? "c" : "null") + "}}}");
                live = server.patch(path + "?fieldManager=editor", "merge-patch+json", edit);
            }
        }
    }

    private void check(JsonNode live, ObjectNode config, String manager, JsonNode after) {
        if (live == null || !withoutVersion(live).equals(withoutVersion(after))) {
            tally.merge(after.path("kind").asText(), 1, Integer::sum);
            for (ApplyHandler handler : handlers) {
                for (JsonNode seen : Arrays.asList(live, Manifests.withoutManagedFields(live))) {
                    assertThat(asksFor(handler, seen, config, manager))
                            .as("seed %d: %s applies %s to %s and gets %s", SEED, manager, config, seen, after)
                            .isTrue();
                }
            }
        } else {
            tally.merge("unchanged", 1, Integer::sum);
            tally.merge("skipped", asksFor(handlers.get(0), live, config, manager) ? 0 : 1, Integer::sum);
        }
    }

    /** It alone moves if storage holds what no read shows, such as the empty labels of a custom object. */
    private static JsonNode withoutVersion(JsonNode object) {
        ObjectNode copy = object.deepCopy();
        copy.withObject("/metadata").remove("resourceVersion");
        return copy;
    }

    /** A refusal is no "unchanged" either. Without managedFields, what should be pruned can clash with the config. */
    private static boolean asksFor(ApplyHandler handler, JsonNode live, JsonNode config, String manager) {
        try {
            return handler.preview(live, config, manager).needsApply();
        } catch (RefusedException refused) {
            return true;
        }
    }
}
