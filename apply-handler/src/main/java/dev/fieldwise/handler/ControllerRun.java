package dev.fieldwise.handler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionReview;
import dev.fieldwise.handler.internal.admission.WebhookCaller;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one request through the cluster's admission controllers. */
final class ControllerRun implements AdmissionRequest {
    private final ClusterAdmission cluster;
    private final Action action;
    private final Endpoint endpoint;
    private final WriteRequest request;
    private final Clock clock;
    private final Diagnostics diagnostics;
    private final List<AdmissionController> handling = new ArrayList<>(0);
    private @Nullable ObjectNode object;
    private JsonNode old = MissingNode.getInstance();

    ControllerRun(
            ClusterAdmission cluster,
            Action action,
            Endpoint endpoint,
            WriteRequest request,
            Clock clock,
            Diagnostics diagnostics) {
        this.cluster = cluster;
        this.action = action;
        this.endpoint = endpoint;
        this.request = request;
        this.clock = clock;
        this.diagnostics = diagnostics;
        cluster.gap().ifPresent(diagnostics::add);
        for (AdmissionController controller : cluster.controllers()) {
            if (controller.handles(this)) {
                handling.add(controller);
            }
        }
    }

    boolean isIdle() {
        return handling.isEmpty();
    }

    ObjectNode mutate(ObjectNode tracked, @Nullable ObjectNode stored) {
        show(tracked, stored);
        if (!diagnostics.isInvalid()) {
            handling.forEach(controller -> controller.mutate(this));
        }
        return object();
    }

    /** Runs the controllers that come before a server's own plugins, or else those after them. */
    void validate(ObjectNode valid, @Nullable ObjectNode stored, boolean afterPlugins) {
        show(valid, stored);
        for (AdmissionController controller : handling) {
            if (controller.runsLast() == afterPlugins && !diagnostics.isInvalid()) {
                controller.validate(this);
            }
        }
    }

    private void show(ObjectNode current, @Nullable ObjectNode stored) {
        object = current;
        old = stored == null ? MissingNode.getInstance() : stored;
    }

    @Override
    public Action action() {
        return action;
    }

    @Override
    public Kind kind() {
        return endpoint.rules().kind();
    }

    @Override
    public KindVersion version() {
        return endpoint.version();
    }

    @Override
    public String subresource() {
        return request.subresource().wireName();
    }

    @Override
    public String namespace() {
        return endpoint.target().namespace();
    }

    @Override
    public String name() {
        return endpoint.target().name();
    }

    @Override
    public JsonNode user() {
        UserInfo user = request.user();
        return user == null ? MissingNode.getInstance() : user.toJson();
    }

    @Override
    public boolean isDryRun() {
        return request.isDryRun();
    }

    @Override
    public Features features() {
        return endpoint.release().features();
    }

    @Override
    public ObjectNode object() {
        return requireNonNull(object);
    }

    @Override
    public JsonNode body() {
        return request.body();
    }

    @Override
    public JsonNode old() {
        return old;
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        return told(cluster.view().get(apiVersion, kind, namespace, name))
                .map(found -> cluster.defaults().of(found, apiVersion));
    }

    @Override
    public Lookup<List<JsonNode>> lookUpAll(String apiVersion, String kind, String namespace) {
        return told(cluster.view().list(apiVersion, kind, namespace))
                .map(found -> cluster.defaults().ofAll(found, apiVersion));
    }

    @Override
    public List<JsonNode> list(String apiVersion, String kind, String namespace) {
        return lookUpAll(apiVersion, kind, namespace).known().orElse(List.of());
    }

    private <T> Lookup<T> told(Lookup<T> lookup) {
        if (lookup instanceof ClusterView.Incomplete<T> gap && cluster.view().isOfWholeCluster()) {
            skip(Code.UNKNOWN_OBJECTS, "admission was not fully checked: " + gap.reason());
        }
        return lookup;
    }

    @Override
    public AdmissionReview review() {
        return new ShownRequest(
                cluster.endpoints(), endpoint, request, clock, diagnostics.purpose() != Diagnostics.Purpose.PREVIEW);
    }

    @Override
    public Optional<WebhookCaller> webhookCaller() {
        return cluster.view() instanceof WebhookCaller caller ? Optional.of(caller) : Optional.empty();
    }

    @Override
    public void reinvokeBefore(AdmissionController controller) {
        handling.subList(0, handling.indexOf(controller)).stream()
                .filter(AdmissionController::isReinvoked)
                .forEach(earlier -> earlier.mutate(this));
    }

    @Override
    public void deny(int status, Code code, List<Fault> faults) {
        List<Problem> problems = faults.stream()
                .map(fault -> new Problem(pathOf(fault.place()), fault.message()))
                .toList();
        // The cause that a policy gives has only a message.
        List<RefusedException.Cause> causes = faults.stream()
                .filter(fault ->
                        code == Code.ADMISSION_POLICY || !fault.invalidField().isEmpty())
                .map(fault -> new RefusedException.Cause(
                        fault.invalidField(),
                        fault.invalidField().isEmpty() ? "" : "FieldValueInvalid",
                        fault.message()))
                .toList();
        diagnostics.refuse(code, new RefusedException(status, Subject.OBJECT, problems, causes));
    }

    @Override
    public void warn(Code code, JsonPointer place, String message) {
        diagnostics.add(Diagnostic.of(code, pathOf(place), message).as(Diagnostic.Severity.WARNING));
    }

    @Override
    public void skip(Code code, String message) {
        diagnostics.add(Diagnostic.of(code, message));
    }

    @Override
    public void doubt(Code code, String message) {
        diagnostics.add(Diagnostic.of(code, message).asDoubt());
    }

    private FieldPath pathOf(JsonPointer place) {
        return version().topology().pathOf(object(), place);
    }
}
