package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schema;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs every check of a creation on one manifest, and keeps the first finding at each place. */
final class Inspection {
    private final JsonNode manifest;
    private final Endpoint endpoint;
    private final Topology topology;
    private final Place root = Place.root();

    private Inspection(JsonNode manifest, Endpoint endpoint) {
        this.manifest = manifest;
        this.endpoint = endpoint;
        this.topology = endpoint.version().topology();
    }

    static List<Problem> of(JsonNode manifest, Endpoint endpoint, Instant now) {
        return new Inspection(manifest, endpoint).run(now);
    }

    private List<Problem> run(Instant now) {
        ObjectNode object = endpoint.rules().decode(manifest, endpoint.version(), root);
        ObjectNode metadata = Members.metadata(object);
        if (Members.text(metadata, "name").isEmpty()
                && Members.text(metadata, "generateName").isEmpty()) {
            root.member("metadata").member("name").reportRequired();
        }
        if (endpoint.isBuiltIn()) {
            findMissing(
                    JsonValues.shallowCopy(manifest).without("status"),
                    object,
                    endpoint.version().schema(),
                    root);
        }
        List<Finding> causes = List.copyOf(root.findings());
        findRepeated(object);
        Revision revision = new Revision(manifest, object, null, endpoint.version(), false, now);
        endpoint.rules().prepare(revision, warning -> {});
        endpoint.rules().validate(revision, root);

        Map<String, Problem> problems = new LinkedHashMap<>();
        for (Finding finding : root.findings()) {
            String place = finding.place().toString();
            // A value that is missing or of the wrong type was decoded as an empty one, which has faults of its own.
            if (causes.stream().noneMatch(cause -> place.startsWith(cause.place() + "/"))) {
                problems.putIfAbsent(place, new Problem(topology.pathOf(manifest, finding.place()), finding.message()));
            }
        }
        return List.copyOf(problems.values());
    }

    /** What the published schema requires, unless the server has a default for it. */
    private static void findMissing(JsonNode given, JsonNode decoded, Schema declared, Place place) {
        Schema schema = declared.resolved();
        for (String name : given.isObject() ? schema.constraints().required() : List.<String>of()) {
            if (!given.hasNonNull(name)
                    && !(decoded.path(name).isTextual()
                            && !decoded.path(name).asText().isEmpty())) {
                place.member(name).reportRequired();
            }
        }
        given.forEachEntry((name, value) -> {
            Schema member = schema.member(name);
            if (member != null) {
                findMissing(value, decoded.path(name), member, place.member(name));
            }
        });
        Schema items = schema.items();
        for (int index = 0; items != null && given.isArray() && index < given.size(); index++) {
            findMissing(given.get(index), decoded.path(index), items, place.item(index));
        }
    }

    private void findRepeated(ObjectNode object) {
        try {
            topology.merge(NullNode.getInstance(), object);
        } catch (InvalidObjectException e) {
            e.problems()
                    .forEach(problem -> topology.locate(object, problem.path())
                            .ifPresent(place -> root.at(place).report(problem.message())));
        }
    }
}
