package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the three-way and two-way applies to a real server, which has neither, through the server-side applies that they stand for. */
final class FlowCheck {
    private static final int HISTORIES = 500;
    private static final int STEPS = 8;

    private final ApiServer server;
    private final ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
    private final Topology topology = Schemas.kubernetes().topology("apps/v1", "Deployment");
    private final Map<String, Integer> counts = new TreeMap<>();
    private final List<String> differences = new ArrayList<>();

    private FlowCheck(ApiServer server) {
        this.server = server;
    }

    static boolean run(ApiServer server) {
        FlowCheck check = new FlowCheck(server);
        IntStream.range(0, HISTORIES).forEach(check::play);
        check.differences.forEach(System.out::println);
        System.out.printf("%d histories: %s; %d differences%n", HISTORIES, check.counts, check.differences.size());
        return check.differences.isEmpty();
    }

    private void play(int seed) {
        Random random = new Random(seed * 7919L);
        RandomDeployments deployments = new RandomDeployments(random, "flow-" + seed);
        ObjectNode last = deployments.config();
        String url = ServedKind.of(server, last).url(last);
        try {
            server.send("PATCH", url + "?fieldManager=person", last);
            for (int step = 0; step < STEPS; step++) {
                switch (random.nextInt(5)) {
                    case 0 -> server.send("PUT", url + "?fieldManager=editor", deployments.revised(last));
                    case 1 -> server.send("PATCH", url + "?force=true&fieldManager=other", deployments.revised(last));
                    case 2 -> twoWay(url, deployments.config());
                    default -> last = threeWay(url, last, deployments.revised(last), random.nextBoolean());
                }
            }
        } finally {
            server.delete(url);
        }
    }

    /** Gives the config that was applied last, afterwards. */
    private ObjectNode threeWay(String url, ObjectNode last, ObjectNode config, boolean force) {
        JsonNode live = server.get(url);
        WriteResult.Written written = predict(
                "three-way",
                live,
                WriteRequest.of(Verb.THREE_WAY, config, "person")
                        .lastApplied(last)
                        .force(force));
        if (written == null) {
            return last;
        }
        Intent intent = requireNonNull(written.intent());
        JsonNode real = server.send("PATCH", url + "?fieldManager=person&force=" + force, intent.config())
                .body();
        // Without an entry the applier first adopts its fields, which the server does not do.
        if (ManagedFields.read(live).stream()
                .noneMatch(entry -> entry.owner().manager().equals("person"))) {
            count("three-way without an entry");
        } else {
            count(intent.yielded().isEmpty() ? "three-way compared" : "three-way compared, with yielded fields");
            Differences.first(withEntriesByName(real), withEntriesByName(written.object()), false)
                    .ifPresent(text -> differences.add(url + ", three-way: " + text));
        }
        return config;
    }

    private void twoWay(String url, ObjectNode config) {
        JsonNode live = server.get(url);
        WriteResult.Written written = predict("two-way", live, WriteRequest.of(Verb.TWO_WAY, config, "controller"));
        if (written != null) {
            JsonNode all = topology.merge(FieldManager.of(topology).owners(live).extract("controller"), config);
            JsonNode real = server.send("PATCH", url + "?force=true&fieldManager=controller", all)
                    .body();
            Comparison content = topology.compare(contentOf(real), contentOf(written.object()));
            count("two-way compared");
            Stream.of(content.added(), content.modified(), content.removed())
                    .filter(paths -> !paths.isEmpty())
                    .forEach(paths -> differences.add(url + ", two-way: " + paths));
        }
    }

    private WriteResult.@Nullable Written predict(String flow, JsonNode live, WriteRequest request) {
        try {
            if (handler.write(live, request) instanceof WriteResult.Written written) {
                return written;
            }
            count(flow + " conflicts");
        } catch (RefusedException e) {
            count(flow + " refused as invalid");
        }
        return null;
    }

    /** The order of entries follows from their times, and our clock may be a tick from the server's. */
    private static JsonNode withEntriesByName(JsonNode object) {
        ObjectNode copy = object.deepCopy();
        List<JsonNode> entries = JsonNodes.values(copy.at("/metadata/managedFields"))
                .sorted(Comparator.comparing(entry -> entry.path("manager").asText()))
                .toList();
        Members.metadata(copy).putArray("managedFields").addAll(entries);
        return copy;
    }

    /** A new order alone makes a new generation. */
    private static JsonNode contentOf(JsonNode object) {
        ObjectNode copy = object.deepCopy();
        Members.metadata(copy).remove(List.of("managedFields", "resourceVersion", "generation"));
        return copy;
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }
}
