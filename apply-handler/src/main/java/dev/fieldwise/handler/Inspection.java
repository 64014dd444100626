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
import dev.fieldwise.merge.internal.IndexedList;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs every check of a creation on one manifest, and keeps the first finding at each place. */
final class Inspection {
    private final JsonNode manifest;
    private final JsonNode indexed;
    private final Endpoint endpoint;
    private final Topology topology;
    private final Place root = Place.root();

    private Inspection(JsonNode manifest, Endpoint endpoint) {
        this.manifest = manifest;
        this.indexed = IndexedList.view(manifest);
        this.endpoint = endpoint;
        this.topology = endpoint.version().topology();
    }

    static List<Problem> of(
            JsonNode manifest, Endpoint endpoint, Instant now, boolean byStrategy, Consumer<String> warnings) {
        Inspection inspection = new Inspection(manifest, endpoint);
        endpoint.warnings().forEach(warnings);
        List<Problem> problems = inspection.run(now, byStrategy, warnings);
        inspection.root.warnings().forEach(warnings);
        return problems;
    }

    private List<Problem> run(Instant now, boolean byStrategy, Consumer<String> warnings) {
        ObjectNode object = endpoint.rules().decode(manifest, endpoint.version(), root);
        ObjectNode metadata = Members.metadata(object);
        if (endpoint.rules().needsName()
                && Members.text(metadata, "name").isEmpty()
                && Members.text(metadata, "generateName").isEmpty()) {
            root.member("metadata").member("name").reportRequired();
        }
        List<Finding> causes = List.copyOf(root.findings());
        findRepeated(object);
        Revision revision = new Revision(manifest, object, null, endpoint.version(), false, false, now);
        endpoint.rules().prepare(revision, warnings);
        endpoint.rules().validate(revision, root);
        if (byStrategy) {
            endpoint.rules().validateByStrategy(revision, root);
        }

        Map<String, Problem> problems = new LinkedHashMap<>();
        for (Finding finding : root.findings()) {
            String place = finding.place().toString();
            // A value that is missing or of the wrong type was decoded as an empty one, which has faults of its own.
            if (causes.stream().noneMatch(cause -> place.startsWith(cause.place() + "/"))) {
                problems.putIfAbsent(place, problem(finding));
            }
        }
        return Stream.concat(problems.values().stream(), brokenRules(revision))
                .distinct()
                .toList();
    }

    /** One place can have many CEL rules, and each says something else. */
    private Stream<Problem> brokenRules(Revision revision) {
        int known = root.findings().size();
        endpoint.rules().validateByCel(revision, root);
        return root.findings().stream().skip(known).map(this::problem);
    }

    private Problem problem(Finding finding) {
        return new Problem(topology.pathOf(indexed, finding.place()), finding.message());
    }

    private void findRepeated(ObjectNode object) {
        try {
            topology.merge(NullNode.getInstance(), object);
        } catch (InvalidObjectException e) {
            JsonNode view = IndexedList.view(object);
            e.problems()
                    .forEach(problem -> topology.locate(view, problem.path())
                            .ifPresent(place -> root.at(place).report(problem.message())));
        }
    }
}
