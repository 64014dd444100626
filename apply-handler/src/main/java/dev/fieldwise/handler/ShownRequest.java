package dev.fieldwise.handler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.handler.internal.admission.AdmissionReview;
import dev.fieldwise.kinds.internal.events.EventViews;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Shows one request to policies and webhooks. */
record ShownRequest(Endpoints endpoints, Endpoint endpoint, WriteRequest request, Clock clock, boolean mayQuote)
        implements AdmissionReview {
    private static final List<String> OF_EVENTS = List.of("v1", "events.k8s.io/v1");

    @Override
    public String resource() {
        return kind().plural().isEmpty() ? kind().name().toLowerCase(Locale.ROOT) + "s" : kind().plural();
    }

    @Override
    public List<String> equivalentVersions() {
        List<String> versions = new ArrayList<>(isEvent() ? OF_EVENTS : List.of());
        for (KindVersion version : kind().versions().values()) {
            // A stock cluster serves no beta of a kind that has a stable version.
            if (!isEvent() && (kind().builtIn() ? version.isStable() : version.served())) {
                versions.add(version.apiVersion());
            }
        }
        versions.remove(ownVersion());
        versions.add(0, ownVersion());
        return versions;
    }

    @Override
    public ObjectNode show(ObjectNode object, String apiVersion) {
        return isScale() ? scaling().view(object) : convert(object, apiVersion);
    }

    @Override
    public KindVersion shownVersion(String apiVersion) {
        return shownAt(apiVersion).version();
    }

    @Override
    public List<Problem> adopt(ObjectNode changed, String apiVersion, ObjectNode into, boolean dropsUnknownFields) {
        Endpoint shown = shownAt(apiVersion);
        Findings findings = shown.findingsIn(changed);
        ObjectNode decoded = shown.rules().decode(changed, shown.version(), findings.root());
        List<Problem> problems = new ArrayList<>(findings.faults());
        if (shown.isBuiltIn() && !dropsUnknownFields) {
            problems.addAll(findings.unknownFields());
        }
        if (problems.isEmpty() && isScale()) {
            scaling().setReplicas(into, decoded.at("/spec/replicas").intValue());
        } else if (problems.isEmpty()) {
            ObjectNode requested = convert(decoded, ownVersion());
            into.removeAll().setAll(requested);
        }
        return problems;
    }

    @Override
    public JsonNode options(Action action) {
        ObjectNode options = JsonNodeFactory.instance.objectNode().put("apiVersion", "meta.k8s.io/v1");
        options.put(
                "kind",
                switch (action) {
                    case CREATE -> "CreateOptions";
                    case UPDATE -> "UpdateOptions";
                    case DELETE -> "DeleteOptions";
                });
        if (request.isDryRun()) {
            options.putArray("dryRun").add("All");
        }
        return action == Action.DELETE || request.manager().isEmpty()
                ? options
                : options.put("fieldManager", request.manager());
    }

    @Override
    public Instant now() {
        return clock.instant();
    }

    @Override
    public boolean hasGenerations() {
        return !isScale() && endpoint.rules().hasGenerations();
    }

    @Override
    public Optional<Kind> findKind(String apiVersion, String kind) {
        return endpoints.kind(apiVersion, kind);
    }

    private ObjectNode convert(ObjectNode object, String apiVersion) {
        if (Members.text(object, "apiVersion").equals(apiVersion)) {
            return object;
        }
        if (isEvent()) {
            return apiVersion.equals("v1") ? EventViews.inCoreGroup(object) : EventViews.inEventsGroup(object);
        }
        return endpoint.rules()
                .converted(object, requireNonNull(kind().versions().get(apiVersion)), Place.root());
    }

    private Endpoint shownAt(String apiVersion) {
        if (isScale()) {
            return endpoints.scaleOf(endpoint);
        }
        Target own = endpoint.target();
        return apiVersion.equals(ownVersion())
                ? endpoint
                : endpoints.find(
                        new Target(apiVersion, own.kind(), own.namespace(), own.name()),
                        Subresource.NONE,
                        null,
                        any -> true);
    }

    private Scaling scaling() {
        return new Scaling(endpoint, endpoints.scaleOf(endpoint));
    }

    private Kind kind() {
        return endpoint.rules().kind();
    }

    private String ownVersion() {
        return endpoint.version().apiVersion();
    }

    private boolean isScale() {
        return endpoint.subresource() == Subresource.SCALE;
    }

    /** The two groups of Events lead to the same objects. */
    private boolean isEvent() {
        return kind().name().equals("Event") && OF_EVENTS.contains(ownVersion());
    }
}
