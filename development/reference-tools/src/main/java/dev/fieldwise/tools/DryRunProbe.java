package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Learns how the server decodes and defaults the kinds that the echo policy cannot see. Each field of the valid objects in
 * {@code dry-run-samples.yaml} is left out and then set to zero, in a dry run.
 */
final class DryRunProbe {
    private static final String SAMPLES = "dry-run-samples.yaml";

    private final FieldFacts facts;
    private final ObjectNode sample;
    private final ServedKind resource;
    private final Function<ObjectNode, ApiServer.Answer> dryRun;

    private DryRunProbe(
            ServedKind resource, FieldFacts facts, ObjectNode sample, Function<ObjectNode, ApiServer.Answer> dryRun) {
        this.facts = facts;
        this.sample = sample;
        this.resource = resource;
        this.dryRun = dryRun;
    }

    static void run(ApiServer server, FieldFacts facts) throws IOException {
        for (Document document : new ManifestReader(System.err::println).read(SAMPLES, Samples.resource(SAMPLES))) {
            ObjectNode sample = document.value().deepCopy();
            if (!server.serves(sample)) {
                continue;
            }
            ServedKind resource = ServedKind.of(server, sample);
            new DryRunProbe(
                            resource,
                            facts,
                            sample,
                            sent -> server.send("POST", resource.collection() + "?dryRun=All", sent))
                    .exploreRoot(false);
            if (sample.has("status")) {
                String url = resource.url(sample) + "/status?dryRun=All";
                Explorer.whileStored(server, sample, live -> {
                    sample.set("metadata", live.get("metadata"));
                    new DryRunProbe(resource, facts, sample, sent -> server.send("PUT", url, sent)).exploreRoot(true);
                });
            }
        }
    }

    private void exploreRoot(boolean throughStatus) {
        ApiServer.Answer plain = dryRun.apply(sample);
        if (!plain.isSuccess()) {
            throw new IllegalStateException("the sample " + resource + " is refused: " + messageOf(plain));
        }
        RecordPlace root = resource.root();
        root.probedFields().stream()
                .filter(field -> field.equals("status") == throughStatus)
                .forEach(field -> explore(root, field));
    }

    private void explore(RecordPlace site, String field) {
        probe(site, field);
        site.inside(field)
                // The types that all groups share are the echo's to learn.
                .filter(inner -> !inner.definition().contains(".meta."))
                .filter(inner -> sample.at(inner.pointer()).isObject())
                .ifPresent(inner -> inner.probedFields().forEach(name -> explore(inner, name)));
    }

    /** A field whose zero and absence are refused alike teaches nothing, and no stored object has either. */
    private void probe(RecordPlace site, String field) {
        Schema schema = requireNonNull(site.fields().get(field));
        JsonNode zero = Samples.zero(schema);
        ApiServer.Answer unset = tryChanged(site, record -> record.remove(field));
        ApiServer.Answer zeroed = tryChanged(site, record -> record.set(field, zero));
        if (!unset.isSuccess() && messageOf(unset).equals(messageOf(zeroed))) {
            return;
        }
        JsonPointer place = site.pointer().appendProperty(field);
        FieldFact fact = facts.of(site.definition(), field);
        fact.unset(
                resource.kind().toString(),
                schema,
                unset.isSuccess() ? unset.body().at(place) : MissingNode.getInstance());
        // To refuse a zero otherwise than its absence, the server must have kept it.
        fact.zero(zeroed.isSuccess() ? zeroed.body().at(place) : zero);
    }

    private ApiServer.Answer tryChanged(RecordPlace site, Consumer<ObjectNode> change) {
        ObjectNode changed = sample.deepCopy();
        change.accept(changed.withObject(site.pointer()));
        return dryRun.apply(changed);
    }

    private static String messageOf(ApiServer.Answer answer) {
        return answer.body().path("message").asText();
    }
}
