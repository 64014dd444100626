package dev.fieldwise.handler;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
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

    /** The feature gates that are on, of those that Fieldwise follows. */
    public Set<String> featureGates() {
        return endpoints.release().gatesOn();
    }

    /** This handler with another source for the times in managedFields. */
    public ApplyHandler withClock(Clock other) {
        return new ApplyHandler(endpoints, admission, other);
    }

    /** This handler with another {@linkplain ApplyHandlerBuilder#cluster view of the cluster}. It keeps what it has compiled. */
    public ApplyHandler withCluster(ClusterView view) {
        return new ApplyHandler(endpoints, admission.with(view), clock);
    }

    /**
     * Carries out one write. Neither argument is changed.
     *
     * @param live the stored object with its managedFields, or null if there is none
     * @throws RefusedException if the server would answer with any error but an ownership conflict, or if the answer
     *     takes a converter that the handler {@linkplain RefusedException#lacksConverter lacks}
     */
    public WriteResult write(@Nullable JsonNode live, WriteRequest request) {
        return converting(() -> {
            Pipeline pipeline = pipeline(request, live);
            if (request.verb() == Verb.CLIENT_APPLY) {
                return new KubectlWrites(pipeline).clientSideApply(live);
            }
            return request.migrates() ? new KubectlWrites(pipeline).applyAndMigrate(live) : pipeline.write(live);
        });
    }

    private Pipeline pipeline(WriteRequest request, @Nullable JsonNode live) {
        Endpoint endpoint = endpoints.find(request, live);
        RequestChecks.checkOptions(request, endpoint);
        return new Pipeline(endpoints, endpoint, request, admission, clock);
    }

    private static <T> T converting(Supplier<T> call) {
        try {
            return call.get();
        } catch (UnconvertibleException e) {
            throw RefusedException.of(e);
        }
    }

    /**
     * Asks the cluster's policies and the validating plugins whether a stored object may be deleted. The caller does the deleting.
     *
     * @param manager who asks for it
     * @return their warnings
     * @throws RefusedException with 403 if one of them denies it, or 500 if the object cannot be converted for them
     */
    public List<Diagnostic> admitDeletion(ObjectNode live, String manager, boolean dryRun) {
        return admitDeletion(live, null, manager, dryRun);
    }

    /** The same, where the user is known. */
    public List<Diagnostic> admitDeletion(ObjectNode live, @Nullable UserInfo user, String manager, boolean dryRun) {
        if (admission.plugins().isEmpty() && admission.cluster().controllers().isEmpty()) {
            return List.of();
        }
        Endpoint endpoint = endpoints.inPreferredVersion(Target.of(live));
        WriteRequest request =
                WriteRequest.of(Verb.UPDATE, live, manager).by(user).dryRun(dryRun);
        Diagnostics diagnostics = new Diagnostics(Diagnostics.Purpose.WRITE, List.of());
        return converting(() -> {
            new ControllerRun(admission.cluster(), Action.DELETE, endpoint, request, clock, diagnostics)
                    .validate(live, live, false);
            new AdmissionChain(admission, AdmissionPlugin.Operation.DELETE, endpoint, request, live, diagnostics)
                    .validate(live);
            return diagnostics.toList();
        });
    }

    /**
     * A stored object as a read returns it: converted to a version, which need not be served, cleaned and defaulted. Through
     * {@code scale} that is a Scale.
     *
     * @throws RefusedException if there is no such version or subresource, or the object does not fit its schema or cannot
     *     be converted
     */
    public ObjectNode read(JsonNode stored, String apiVersion, Subresource subresource) {
        return converting(() -> load(stored, apiVersion, subresource));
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
     * All that there is to say of a whole manifest, where a write stops at the first sort of fault: what a creation is refused
     * for, plugins included, what only a server-side apply refuses, what a cluster would drop, and what was not checked.
     *
     * @throws RefusedException if the manifest does not name a kind, or names a version that is not served
     */
    public List<Diagnostic> diagnose(JsonNode manifest) {
        return diagnose(manifest, "", null);
    }

    /**
     * The same, with what admission may go by.
     *
     * @param namespace where the manifest goes if it names none
     * @param user who creates it, or null if that is not known
     */
    public List<Diagnostic> diagnose(JsonNode manifest, String namespace, @Nullable UserInfo user) {
        // kubectl sends a creation without it.
        JsonNode sent = manifest.path("metadata").has("resourceVersion")
                ? JsonValues.withoutMetadata(manifest, "resourceVersion")
                : manifest;
        Target named = Target.of(sent);
        WriteRequest creation = WriteRequest.of(Verb.CREATE, sent, "")
                .to(named.namespace().isEmpty() ? named.inNamespace(namespace) : named)
                .by(user)
                .fieldValidation(FieldValidation.STRICT);
        return new Inspection(pipeline(creation, null)).run();
    }

    /** The refusals that {@link #diagnose} finds. */
    public List<Problem> validate(JsonNode manifest) {
        return validate(manifest, warning -> {});
    }

    /** The same, and tells the other diagnostics. */
    public List<Problem> validate(JsonNode manifest, Consumer<String> warnings) {
        List<Diagnostic> all = diagnose(manifest);
        all.stream().filter(each -> !each.isRefusal()).map(Diagnostic::toString).forEach(warnings);
        return all.stream()
                .filter(Diagnostic::isRefusal)
                .map(Diagnostic::problem)
                .toList();
    }

    /**
     * Says whether a forced apply would change anything, and what. It sees through defaults, spellings of quantities and
     * other managers' fields, so a controller can skip the request unless {@link Preview#needsApply}.
     *
     * @param live the object as it was read, with its managedFields, or null if there is none
     * @throws RefusedException if the config cannot be merged, as when it does not fit its schema. What validation or a
     *     plugin would refuse is among the preview's doubts
     */
    public Preview preview(@Nullable JsonNode live, JsonNode config, String manager) {
        try {
            return new Previewer(pipeline(WriteRequest.apply(config, manager), live)).of(live);
        } catch (UnconvertibleException e) {
            Diagnostic unknown = Diagnostic.of(Code.NOT_PREVIEWED, "the object is not previewed: " + e.getMessage());
            return new Preview(List.of(), false, List.of(), List.of(unknown.asDoubt()));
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
