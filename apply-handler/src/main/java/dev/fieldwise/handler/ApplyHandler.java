package dev.fieldwise.handler;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers a write as kube-apiserver would: it decodes, cleans, defaults, tracks ownership and validates. The caller
 * loads the live object and stores the result. A handler is immutable and thread-safe, and worth keeping.
 *
 * <pre>{@code
 * ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
 * WriteResult result = handler.write(live, WriteRequest.apply(config, "ci"));
 * }</pre>
 */
public final class ApplyHandler {
    private final Endpoints endpoints;
    private final Admission admission;
    private final Clock clock;

    ApplyHandler(Endpoints endpoints, Admission admission, Clock clock) {
        this.admission = admission;
        this.endpoints = endpoints;
        this.clock = clock;
    }

    /** A handler for these kinds. It merges any other as its managedFields imply, with a warning. */
    public static ApplyHandler of(Schemas schemas) {
        return builder(schemas).build();
    }

    /** For an API server, which adds its own admission, conversion and defaults. */
    public static ApplyHandlerBuilder builder(Schemas schemas) {
        return new ApplyHandlerBuilder(schemas);
    }

    /** This handler with another source for the times in managedFields. */
    public ApplyHandler withClock(Clock other) {
        return new ApplyHandler(endpoints, admission, other);
    }

    /**
     * Carries out one write. Neither argument is changed.
     *
     * @param live the stored object with its managedFields, or null if there is none
     * @throws RefusedException if the server would answer with any error but an ownership conflict, or if the answer
     *     takes a converter that the handler {@linkplain RefusedException#lacksConverter lacks}
     */
    public WriteResult write(@Nullable JsonNode live, WriteRequest request) {
        try {
            return carryOut(live, request);
        } catch (UnconvertibleException e) {
            throw RefusedException.of(e);
        }
    }

    private WriteResult carryOut(@Nullable JsonNode live, WriteRequest request) {
        Endpoint endpoint = endpoints.find(request, live);
        RequestChecks.checkOptions(request, endpoint);
        if (request.verb() == Verb.CLIENT_APPLY) {
            return new KubectlWrites(endpoints, endpoint, request, admission, clock).clientSideApply(live);
        }
        return request.migrates()
                ? new KubectlWrites(endpoints, endpoint, request, admission, clock).applyAndMigrate(live)
                : new Write(endpoints, endpoint, request, admission, clock).to(live);
    }

    /**
     * Asks the validating plugins whether a stored object may be deleted. The caller does the deleting.
     *
     * @param manager who asks for it
     * @throws RefusedException with 403 if one of them denies it, or 500 if the object cannot be converted for them
     */
    public void admitDeletion(ObjectNode live, String manager, boolean dryRun) {
        if (admission.plugins().stream().noneMatch(AdmissionPlugin.Validating.class::isInstance)) {
            return;
        }
        try {
            admission.validateDeletion(
                    endpoints
                            .rulesOf(Target.of(live))
                            .map(PluginView::new)
                            .map(view -> view.isInShownVersion(live) ? view.of(live) : view.ofStored(live))
                            .orElse(live),
                    manager,
                    dryRun);
        } catch (UnconvertibleException e) {
            throw RefusedException.of(e);
        }
    }

    /**
     * A stored object as a read returns it: converted to a version, which need not be served, cleaned and defaulted. Through
     * {@code scale} that is a Scale.
     *
     * @throws RefusedException if there is no such version or subresource, or the object does not fit its schema or cannot
     *     be converted
     */
    public ObjectNode read(JsonNode stored, String apiVersion, Subresource subresource) {
        try {
            return load(stored, apiVersion, subresource);
        } catch (UnconvertibleException e) {
            throw RefusedException.of(e);
        }
    }

    private ObjectNode load(JsonNode stored, String apiVersion, Subresource subresource) {
        Target target = Target.of(stored);
        Endpoint endpoint = endpoints.find(
                new Target(apiVersion, target.kind(), target.namespace(), target.name()),
                subresource,
                stored,
                version -> true);
        ObjectNode object = endpoint.load(stored, warning -> {});
        return subresource == Subresource.SCALE
                ? new Scaling(endpoint, endpoints.scaleOf(endpoint)).view(object)
                : object.deepCopy();
    }

    /**
     * Who owns what in a live object.
     *
     * @param subresource the one whose entries are extracted, transferred and released
     * @throws RefusedException if the object does not fit its schema, or its managedFields cannot be read
     */
    public FieldOwners owners(JsonNode live, Subresource subresource) {
        try {
            return endpoints
                    .find(Target.of(live), subresource, live, version -> true)
                    .fieldManager(clock)
                    .owners(live);
        } catch (InvalidObjectException e) {
            throw new RefusedException(RefusedException.INTERNAL_ERROR, Subject.LIVE, e.problems());
        }
    }

    /**
     * All that is wrong with a whole manifest, where a write stops at the first sort of fault: wrong types, unknown fields,
     * repeated items, missing required fields, and what else a creation is refused for.
     *
     * @throws RefusedException if the manifest does not name a kind, or names a version that is not served
     */
    public List<Problem> validate(JsonNode manifest) {
        return validate(manifest, warning -> {});
    }

    /** The same, and tells what could not be checked and what a cluster would drop. */
    public List<Problem> validate(JsonNode manifest, Consumer<String> warnings) {
        RequestChecks.checkLimits(manifest, Subject.CONFIG);
        return Inspection.of(
                manifest,
                endpoints.find(Target.of(manifest), Subresource.NONE, null, KindVersion::served),
                clock.instant(),
                !admission.waivesStrategies(),
                warnings);
    }

    /**
     * Says whether a forced apply would change anything, and what. It sees through defaults, spellings of quantities and
     * other managers' fields, so a controller can skip the request unless {@link Preview#needsApply}. It is no validation: a
     * dry run of {@link #write} finds more faults, and runs CEL rules.
     *
     * @param live the object as it was read, with its managedFields, or null if there is none
     * @throws RefusedException if the config does not fit its schema, has bad metadata, or leaves a basic fault such as a
     *     missing required field or a changed selector. Other faults are among the preview's doubts
     */
    public Preview preview(@Nullable JsonNode live, JsonNode config, String manager) {
        WriteRequest request = WriteRequest.apply(config, manager);
        try {
            Endpoint endpoint = endpoints.find(request, live);
            RequestChecks.checkOptions(request, endpoint);
            return new Previewer(endpoints, endpoint, request, admission, clock).of(live);
        } catch (UnconvertibleException e) {
            return new Preview(
                    List.of(), false, List.of(), List.of(), List.of("the object is not previewed: " + e.getMessage()));
        }
    }

    /** The same for maps of JSON values, which any JSON library can make of its own model.
     *
     * @throws IllegalArgumentException if a map holds what JSON cannot
     */
    public Preview preview(@Nullable Map<String, ?> live, Map<String, ?> config, String manager) {
        return preview(live == null ? null : Maps.print(live), Maps.print(config), manager);
    }

    /**
     * The same for JSON text.
     *
     * @throws IllegalArgumentException if a text is not JSON
     */
    public Preview preview(@Nullable String live, String config, String manager) {
        return preview(live == null ? null : JsonText.parse(live), JsonText.parse(config), manager);
    }

    /** Holds a mapper, so that only those who pass maps wait for one to be built. */
    private static final class Maps {
        private static final ObjectMapper MAPPER = new ObjectMapper();

        /** Unlike a conversion to a tree, writing stops at a map that contains itself. */
        static String print(Map<String, ?> map) {
            try {
                return MAPPER.writeValueAsString(map);
            } catch (JsonProcessingException e) {
                throw new IllegalArgumentException(
                        "a map holds what JSON cannot, or " + Limits.tooDeep(Limits.TEXT_DEPTH));
            }
        }
    }
}
