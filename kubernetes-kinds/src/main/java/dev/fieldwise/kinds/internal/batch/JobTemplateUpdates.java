package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What may change in a Job's template: while it is suspended, where its pods run and with what resources. */
final class JobTemplateUpdates {
    private JobTemplateUpdates() {}

    static void validate(Field job) {
        Field template = job.at("spec.template");
        Field status = job.get("status").old();
        if (!job.at("spec.suspend").old().isTrue()) {
            template.immutable();
            return;
        }
        boolean hasStarted = status.get("startTime").isSet();
        boolean isIdle = status.get("active").isEmpty()
                && (!hasStarted || JobStatuses.holds(status.get("conditions"), JobStatuses.SUSPENDED));
        boolean mayMove = job.isOn(FeatureGate.MUTABLE_SCHEDULING_DIRECTIVES_FOR_SUSPENDED_JOBS) ? isIdle : !hasStarted;
        Field pod = template.get("spec");
        List<Field> changed = mayMove ? besideScheduling(pod) : pod.changedExcept();
        if (isIdle && job.isOn(FeatureGate.MUTABLE_POD_RESOURCES_FOR_SUSPENDED_JOBS)) {
            changed.stream()
                    .flatMap(JobTemplateUpdates::besideResources)
                    .forEach(field -> field.causeAt(pod).immutable());
        } else if (mayMove) {
            Stream.concat(template.get("metadata").changedExcept("labels", "annotations").stream(), changed.stream())
                    .forEach(field -> field.causeAt(template).immutable());
        } else {
            template.immutable();
        }
    }

    private static List<Field> besideScheduling(Field pod) {
        List<Field> changed =
                new ArrayList<>(pod.changedExcept("affinity", "nodeSelector", "tolerations", "schedulingGates"));
        changed.addAll(pod.get("affinity").changedExcept("nodeAffinity"));
        return changed;
    }

    /** What has changed in a field of the spec, apart from the resources of containers that keep their places and names. */
    private static Stream<Field> besideResources(Field field) {
        boolean keepsContainers = List.of("containers", "initContainers").contains(field.name())
                && field.textsOf("name").equals(field.old().textsOf("name"));
        return keepsContainers
                ? field.items().stream().flatMap(container -> container.changedExcept("resources").stream())
                : Stream.of(field);
    }
}
