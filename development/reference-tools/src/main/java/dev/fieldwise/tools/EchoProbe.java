package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Learns how the server decodes and defaults, from objects that need not be valid: {@code echo-policy.yaml} sends each
 * back before validation sees it.
 */
final class EchoProbe {
    private static final String MANAGER = "fieldwise-echo";
    private static final String BEFORE_OBJECT = "no such key: ";

    /** Kinds that {@link DryRunProbe} learns, and kinds that are questions and are never stored. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
            ".*\\.(admissionregistration|apiregistration|authentication|authorization)\\.k8s\\.io|Binding");

    private final ApiServer server;
    private final Samples samples;
    private final FieldFacts facts;
    private final ServedKind resource;
    private final Set<List<Object>> probed;

    private EchoProbe(
            ApiServer server, Samples samples, FieldFacts facts, ServedKind resource, Set<List<Object>> probed) {
        this.server = server;
        this.samples = samples;
        this.facts = facts;
        this.resource = resource;
        this.probed = probed;
    }

    static void run(ApiServer server, Samples samples, FieldFacts facts) throws IOException {
        List<String> installed = new ArrayList<>();
        try {
            for (Document policy : new ManifestReader(System.err::println)
                    .read("echo-policy.yaml", Samples.resource("echo-policy.yaml"))) {
                String url = ServedKind.of(server, policy.value()).url(policy.value());
                if (!server.send("PATCH", url + "?force=true&fieldManager=" + MANAGER, policy.value())
                        .isSuccess()) {
                    throw new IOException(
                            "the server takes no MutatingAdmissionPolicy; start it with ADMISSION_POLICIES=1 tools/apiserver");
                }
                installed.add(url);
            }
            Set<List<Object>> probed = new HashSet<>();
            List<EchoProbe> probes = server.schemas().kinds().stream()
                    .filter(kind -> !kind.plural().isEmpty()
                            && (kind.group().startsWith("rbac.")
                                    || !LEFT_ALONE.matcher(kind.toString()).matches()))
                    .flatMap(kind -> kind.versions().values().stream().map(version -> new ServedKind(kind, version)))
                    .map(resource -> new EchoProbe(server, samples, facts, resource, probed))
                    .toList();
            probes.get(0).awaitPolicy();
            probes.forEach(probe -> probe.explore(probe.skeleton(), probe.resource.root()));
        } finally {
            installed.forEach(server::delete);
        }
    }

    private void awaitPolicy() throws IOException {
        Instant deadline = Instant.now().plusSeconds(60);
        while (echo(skeleton()).isEmpty()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("the echo policy did not take effect");
            }
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }

    private ObjectNode skeleton() {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        object.putObject("metadata").put("name", "probe");
        return object;
    }

    /** The object holds an empty record at the site, or a sample if the server drops an empty one. */
    private void explore(ObjectNode object, RecordPlace site) {
        JsonNode unset = echo(object).orElse(MissingNode.getInstance());
        JsonNode record = unset.at(site.pointer());
        if (!record.isObject()) {
            if (object.at(site.pointer()).isEmpty()) {
                samples.of(site.definition()).stream()
                        .filter(sample -> !sample.isEmpty())
                        .limit(1)
                        .forEach(sample -> explore(site.replaced(object, sample), site));
            }
            return;
        }
        // A record that starts out the same as at another site is taken to behave the same.
        boolean isNew = probed.add(List.of(site.definition(), site.pointer().matches() ? resource.toString() : record));
        for (String field : site.probedFields()) {
            Schema schema = requireNonNull(site.fields().get(field));
            boolean isSet =
                    object.at(site.pointer()).has(field) && !site.pointer().matches();
            if (!isSet) {
                facts.of(site.definition(), field)
                        .unset(
                                resource.kind().toString(),
                                schema,
                                byAdmission(unset, site, field) ? MissingNode.getInstance() : record.path(field));
            }
            if (isNew && !isSet) {
                probe(object, site, field, Samples.zero(schema), unset)
                        .ifPresent(kept -> facts.of(site.definition(), field).zero(kept));
                List<JsonNode> values = samples.values(site, field);
                values.stream()
                        .limit(schema.constraints().allowed().isEmpty() ? 1 : values.size())
                        .forEach(value -> probe(object, site, field, value, unset));
            }
            site.inside(field)
                    .filter(inner -> !inner.isRootMetadata())
                    .ifPresent(inner -> explore(inner.replaced(object, JsonNodeFactory.instance.objectNode()), inner));
        }
    }

    /** What the field comes back as. Any other field that moves with it is set by a rule, and not by a plain default. */
    private Optional<JsonNode> probe(
            ObjectNode object, RecordPlace site, String field, JsonNode value, JsonNode unset) {
        ObjectNode changed = object.deepCopy();
        changed.withObject(site.pointer()).set(field, value);
        JsonPointer place = site.pointer().appendProperty(field);
        return echo(changed).map(answer -> {
            noteEffects(unset, answer, resource.version().schema(), JsonPointer.empty(), place);
            return answer.at(place);
        });
    }

    private void noteEffects(
            JsonNode before, JsonNode after, Schema schema, JsonPointer here, JsonPointer probedPlace) {
        Schema items = schema.resolved().items();
        for (int index = 0; items != null && index < Math.min(before.size(), after.size()); index++) {
            noteEffects(before.path(index), after.path(index), items, here.appendIndex(index), probedPlace);
        }
        schema.resolved().properties().forEach((name, field) -> {
            JsonPointer place = here.appendProperty(name);
            JsonNode was = before.path(name);
            JsonNode is = after.path(name);
            if (place.equals(probedPlace) || name.equals("managedFields") || was.equals(is)) {
                return;
            }
            if (!(probedPlace + "/").startsWith(place + "/")
                    && !(RecordPlace.isRecord(field) && was.isObject() && is.isObject())) {
                facts.of(schema.definitionName(), name).byRule();
            }
            noteEffects(was, is, field, place, probedPlace);
        });
    }

    /** A creator owns defaults, but not what admission adds after them. Ownership shows only outside lists and status. */
    private static boolean byAdmission(JsonNode echo, RecordPlace site, String field) {
        if (!site.pointer().toString().equals("/spec")) {
            return false;
        }
        Schema schema = requireNonNull(site.fields().get(field));
        boolean owned = echo.at("/metadata/managedFields/0/fieldsV1/f:spec").has("f:" + field);
        return !owned
                && schema.defaultValue() == null
                && echo.path("spec").hasNonNull(field)
                && !echo.path("spec").path(field).equals(TextNode.valueOf("0"));
    }

    private Optional<JsonNode> echo(ObjectNode object) {
        String message = server.send("POST", resource.collection() + "?dryRun=All&fieldManager=" + MANAGER, object)
                .body()
                .path("message")
                .asText();
        int start = message.indexOf(BEFORE_OBJECT);
        return start < 0
                ? Optional.empty()
                : Optional.of(JsonText.parse(message.substring(start + BEFORE_OBJECT.length())));
    }
}
