package dev.fieldwise.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A live Deployment, and the config that the manager {@code app} applies to it. */
record Case(ObjectNode live, ObjectNode config) {
    static final String MANAGER = "app";
    static final List<String> FILED =
            List.of("noop", "image", "conflict", "mgr10", "mgr50", "list100", "list1000", "list10000", "shuf10000");
    static final Topology DEPLOYMENT = Schemas.kubernetes().topology("apps/v1", "Deployment");

    private static final int KEYS = 10_000;
    private static final int KEY_BITS = 14;

    /** One of the files, or one that is made here: {@code shuf1000}, or {@code env} or {@code labels} with {@code -plain} or {@code -colliding}. */
    static Case named(String name) {
        if (FILED.contains(name)) {
            return new Case(read(name + ".live.json"), read(name + ".config.json"));
        }
        ObjectNode config = read("image.config.json");
        ArrayNode variables =
                config.withObject("/spec/template/spec/containers/0").withArrayProperty("env");
        if (name.equals("shuf1000")) {
            variables.removeAll();
            JsonNodes.values(longestList(read("shuf10000.config.json")))
                    .limit(1000)
                    .forEach(variables::add);
            return changing(config, (ObjectNode) variables.get(500), "value");
        }
        List<String> keys = IntStream.range(0, KEYS)
                .mapToObj(number -> key(number, name.endsWith("-colliding") ? "BB" : "Bb"))
                .toList();
        if (name.startsWith("env")) {
            keys.forEach(key -> variables.addObject().put("name", key).put("value", "v"));
            return changing(config, (ObjectNode) variables.get(KEYS / 2), "value");
        }
        ObjectNode labels = config.withObject("/metadata/labels");
        keys.forEach(key -> labels.put(key, "v"));
        return changing(config, labels, keys.get(KEYS / 2));
    }

    /** {@code Aa} and {@code BB} have one hash code, and so have all texts of as many of them. */
    private static String key(int number, String one) {
        return IntStream.range(0, KEY_BITS)
                .mapToObj(bit -> ((number >> bit) & 1) == 0 ? "Aa" : one)
                .collect(joining());
    }

    /** Both objects are read from text, so that they share no string, as in real use. */
    private static Case changing(ObjectNode config, ObjectNode holder, String field) {
        JsonNode live = ((ApplyResult.Applied)
                        FieldManager.of(DEPLOYMENT).apply(null, config, ApplyOptions.by(MANAGER)))
                .object();
        holder.put(field, "changed");
        return new Case((ObjectNode) JsonText.parse(live.toString()), (ObjectNode) JsonText.parse(config.toString()));
    }

    private static JsonNode longestList(JsonNode config) {
        return config.findValues("env").stream()
                .max(Comparator.comparingInt(JsonNode::size))
                .orElseThrow();
    }

    private static ObjectNode read(String file) {
        try {
            return (ObjectNode) JsonText.parse(
                    Files.readAllBytes(Bench.work().resolve("cases").resolve(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How many fields differ between the live object and a result. */
    int changesIn(JsonNode result) {
        return DEPLOYMENT
                .compare(ManagedFields.with(live, List.of()), ManagedFields.with(result, List.of()))
                .paths()
                .size();
    }
}
