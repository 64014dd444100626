package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.rules.Field;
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
        String condition = "unless the namespace has the label " + LABEL + "=true";
        Lookup<JsonNode> lookup = cluster.objects().get("v1", "Namespace", "", namespace);
        if (lookup instanceof ClusterView.Unknown) {
            adminAccess.remark(Code.DEPENDS_ON_CLUSTER, "adminAccess is refused " + condition);
        } else if (!(lookup instanceof ClusterView.Found<JsonNode> found
                && found.value().at("/metadata/labels").path(LABEL).asText().equals("true"))) {
            adminAccess.forbidden(condition);
        }
    }
}
