package dev.fieldwise.handler.internal.kinds.resource;

import dev.fieldwise.handler.internal.rules.ClusterFacts;
import dev.fieldwise.handler.internal.rules.Field;
import java.util.List;

/** A claim may ask for {@code adminAccess} only in a namespace whose label allows it. */
final class AdminAccess {
    private static final String LABEL = "resource.kubernetes.io/admin-access";

    private AdminAccess() {}

    /** The spec is immutable, so only a creation is checked. */
    static void validate(Field object, Field spec, ClusterFacts cluster) {
        if (!object.isCreation()) {
            return;
        }
        List<Field> requests = spec.at("devices.requests").items();
        for (int index = 0; index < requests.size(); index++) {
            // In v1beta1 there is no "exactly".
            Field request = requests.get(index);
            Field asked = request.json().has("exactly") ? request.get("exactly") : request;
            if (asked.json().path("adminAccess").asBoolean()) {
                check(
                        asked.get("adminAccess").causeAt(object, "spec.devices.requests[" + index + "].adminAccess"),
                        object.at("metadata.namespace").text(),
                        cluster);
                return;
            }
        }
    }

    private static void check(Field adminAccess, String namespace, ClusterFacts cluster) {
        var labels = cluster.namespaceLabels();
        if (labels == null) {
            adminAccess.warn("adminAccess is refused unless the namespace has the label " + LABEL + "=true");
        } else if (!"true".equals(labels.apply(namespace).get(LABEL))) {
            adminAccess.forbidden("unless the namespace has the label " + LABEL + "=true");
        }
    }
}
