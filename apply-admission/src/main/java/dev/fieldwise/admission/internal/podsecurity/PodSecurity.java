package dev.fieldwise.admission.internal.podsecurity;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.admission.internal.podsecurity.Controls.Violation;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Fault;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a Pod that breaks its namespace's enforced level, and warns of a Pod or a workload that breaks the warned one. */
public final class PodSecurity implements AdmissionController {
    @Override
    public boolean handles(AdmissionRequest request) {
        boolean isPod = request.isFor("", "Pod");
        if (request.action() == Action.DELETE
                || !(isPod || templatePath(request.kind()) != null)
                || !(request.subresource().isEmpty() || request.subresource().equals("ephemeralcontainers"))) {
            return false;
        }
        SecurityLabels labels = labelsFor(request);
        return !labels.warned().allowsAll() || (isPod && !labels.enforced().allowsAll());
    }

    @Override
    public void validate(AdmissionRequest request) {
        SecurityLabels labels = labelsFor(request);
        Setting object = Setting.root(request.object());
        String template = templatePath(request.kind());
        if (template != null) {
            warn(request, object.at(template), labels.warned());
        } else if (request.action() == Action.CREATE
                || !imagesOf(request.object()).equals(imagesOf(request.old()))) {
            Standard enforced = labels.enforced();
            List<Fault> faults = Controls.brokenBy(
                            object, enforced, request.features().release())
                    .stream()
                    .map(each -> new Fault(each.setting().place(), each.demand() + ", under Pod Security " + enforced))
                    .toList();
            if (faults.isEmpty()) {
                warn(request, object, labels.warned());
            } else {
                request.deny(403, Code.POD_SECURITY, faults);
            }
        }
    }

    /** The server sends one warning, however much is wrong. */
    private static void warn(AdmissionRequest request, Setting pod, Standard standard) {
        List<Violation> violations = pod.isSet()
                ? Controls.brokenBy(pod, standard, request.features().release())
                : List.of();
        if (!violations.isEmpty()) {
            request.warn(
                    Code.POD_SECURITY,
                    violations.get(0).setting().place(),
                    violations.stream()
                            .map(each -> nameOf(each.setting()) + " " + each.demand())
                            .distinct()
                            .collect(joining("; ", "breaks Pod Security " + standard + ": ", "")));
        }
    }

    /** An item of a list goes by its value, and a name by what it names. */
    private static String nameOf(Setting setting) {
        boolean isName = setting.name().equals("name") || setting.name().matches("\\d+");
        return isName ? setting.text() : setting.name();
    }

    /** A Pod that runs already is judged again only when it gets another image. */
    private static List<List<String>> imagesOf(JsonNode pod) {
        return Stream.of("initContainers", "containers", "ephemeralContainers")
                .map(list -> Members.textsOf(pod.path("spec").path(list), "image"))
                .toList();
    }

    private static SecurityLabels labelsFor(AdmissionRequest request) {
        return SecurityLabels.of(
                request.get("v1", "Namespace", "", request.namespace()).known().orElse(MissingNode.getInstance()));
    }

    private static @Nullable String templatePath(Kind kind) {
        return switch (kind.name()) {
            case "PodTemplate" -> kind.group().isEmpty() ? "template" : null;
            case "ReplicationController" -> kind.group().isEmpty() ? "spec.template" : null;
            case "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet" ->
                kind.group().equals("apps") ? "spec.template" : null;
            case "Job" -> kind.group().equals("batch") ? "spec.template" : null;
            case "CronJob" -> kind.group().equals("batch") ? "spec.jobTemplate.spec.template" : null;
            default -> null;
        };
    }
}
