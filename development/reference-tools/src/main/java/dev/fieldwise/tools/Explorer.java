package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.model.Schema;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fills every field of a valid object in turn, with zero and with other values, and goes deeper wherever the server agrees. */
final class Explorer {
    private final Samples samples;
    private final ServedKind resource;
    private final Function<ObjectNode, ApiServer.Answer> dryRun;
    private final List<Trial> trials = new ArrayList<>();

    private Explorer(Samples samples, ServedKind resource, Function<ObjectNode, ApiServer.Answer> dryRun) {
        this.samples = samples;
        this.resource = resource;
        this.dryRun = dryRun;
    }

    /** Tries all but the status, by creating the object as the manager {@code probe}. */
    static List<Trial> creations(ApiServer server, Samples samples, ObjectNode object) {
        ServedKind resource = ServedKind.of(server, object);
        Explorer explorer = new Explorer(
                samples,
                resource,
                sent -> server.send("POST", resource.collection() + "?dryRun=All&fieldManager=probe", sent));
        ApiServer.Answer plain = explorer.dryRun.apply(object);
        if (!plain.isSuccess()) {
            throw new IllegalStateException("the sample " + resource + " is refused: "
                    + plain.body().path("message").asText());
        }
        RecordPlace root = resource.root();
        root.probedFields().stream()
                .filter(field -> !field.equals("status"))
                .forEach(field -> explorer.explore(object, root, field));
        System.err.println(resource + ": " + explorer.trials.size() + " dry runs");
        return explorer.trials;
    }

    /** Tries the status and the metadata of a stored object, by forced applies to its status as the manager {@code probe}. */
    static List<Trial> statusApplies(ApiServer server, Samples samples, ObjectNode object) {
        ServedKind resource = ServedKind.of(server, object);
        String url = resource.url(object) + "/status?dryRun=All&force=true&fieldManager=probe";
        Explorer explorer = new Explorer(samples, resource, sent -> server.send("PATCH", url, sent));
        if (resource.version().hasStatus()) {
            List.of("metadata", "status").forEach(field -> explorer.explore(object, resource.root(), field));
        }
        return explorer.trials;
    }

    /**
     * Applies the object for real, hands what is stored to the action, and deletes it again. For a kind that is not
     * {@linkplain Samples#mayBeStored safe to store} it does nothing. */
    static void whileStored(ApiServer server, ObjectNode object, Consumer<JsonNode> action) {
        if (!Samples.mayBeStored(object)) {
            return;
        }
        String url = ServedKind.of(server, object).url(object);
        server.send("PATCH", url + "?fieldManager=probe", object);
        try {
            // The server's own controllers finish with a new CRD in this time.
            LockSupport.parkNanos(Duration.ofSeconds(2).toNanos());
            action.accept(server.get(url));
        } finally {
            server.delete(url);
        }
    }

    private void explore(ObjectNode object, RecordPlace site, String field) {
        Schema schema = requireNonNull(site.fields().get(field));
        JsonNode present = object.at(site.pointer()).path(field);
        Optional<RecordPlace> inner = site.inside(field);
        if (inner.isPresent() && inner.get().isRootMetadata()) {
            inner.get().probedFields().forEach(name -> explore(object, inner.get(), name));
            return;
        }
        attempt(object, site, field, Trial.Change.ZERO, Samples.zero(schema));
        if (!present.isMissingNode()) {
            attempt(object, site, field, Trial.Change.REMOVED, present);
        }

        // Every listed value is worth a try. Of mere guesses, the first that passes will do.
        boolean tryAll = inner.isPresent() || !schema.constraints().allowed().isEmpty();
        Optional<ObjectNode> filled = Optional.empty();
        for (JsonNode value : samples.values(site, field)) {
            if (filled.isEmpty() || tryAll) {
                Optional<ObjectNode> accepted = attempt(object, site, field, Trial.Change.VALUE, value);
                filled = filled.or(() -> accepted);
            }
        }
        if (filled.isEmpty() && !present.isMissingNode()) {
            filled = attempt(object, site, field, Trial.Change.VALUE, present);
        }
        ObjectNode around =
                inner.isPresent() && RecordPlace.isRecord(schema) && present.isObject() ? object : filled.orElse(null);
        if (inner.isPresent()
                && around != null
                && around.at(inner.get().pointer()).isObject()) {
            inner.get().probedFields().forEach(name -> explore(around, inner.get(), name));
        }
    }

    /** Tries the change in the record as it is, and then in each sample of it, until the server accepts one. */
    private Optional<ObjectNode> attempt(
            ObjectNode object, RecordPlace site, String field, Trial.Change change, JsonNode value) {
        Set<JsonNode> records = new LinkedHashSet<>();
        for (JsonNode base : Stream.concat(
                        Stream.of(object.at(site.pointer())),
                        site.isRootMetadata() ? Stream.empty() : samples.of(site.definition()).stream())
                .toList()) {
            ObjectNode record = JsonValues.shallowCopy(base);
            records.add(change == Trial.Change.REMOVED ? record.without(field) : record.set(field, value));
        }
        for (JsonNode record : records) {
            ObjectNode changed = site.replaced(object, record);
            Trial trial = new Trial(resource, site, field, change, changed, dryRun.apply(changed));
            trials.add(trial);
            if (trial.isAccepted()) {
                return Optional.of(changed);
            }
        }
        return Optional.empty();
    }
}
