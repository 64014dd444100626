package dev.fieldwise.kinds.internal.certificates;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The conditions of a CertificateSigningRequest, as a write to its status or its approval treats them. */
final class RequestConditions {
    /** Only the approval subresource changes these. */
    private static final List<String> DECISIONS = List.of("Approved", "Denied");

    private RequestConditions() {}

    static void prepare(PendingWrite write) {
        JsonNode conditions = write.object().at("/status/conditions");
        JsonNode old = write.before().at("/status/conditions");
        DECISIONS.forEach(type -> restore(ofType(conditions, type), ofType(old, type)));
        fillTimes(write);
    }

    static void fillTimes(PendingWrite write) {
        JsonNode conditions = write.object().at("/status/conditions");
        JsonNode old = write.before().at("/status/conditions");
        Map<List<String>, JsonNode> transitions = new HashMap<>();
        for (JsonNode condition : old) {
            if (condition.hasNonNull("lastTransitionTime")) {
                transitions.putIfAbsent(stateOf(condition), condition.get("lastTransitionTime"));
            }
        }
        JsonNode now =
                TextNode.valueOf(write.now().truncatedTo(ChronoUnit.SECONDS).toString());
        for (ObjectNode condition : Members.maps(conditions)) {
            Members.putDefault(condition, "lastUpdateTime", now);
            Members.putDefault(condition, "lastTransitionTime", transitions.getOrDefault(stateOf(condition), now));
        }
    }

    static void validate(Field conditions) {
        validateItems(conditions);
        for (String type : DECISIONS) {
            if (growth(conditions, type) != 0) {
                conditions.report(Reason.FORBIDDEN, type + " cannot be added or removed through the status");
            }
        }
    }

    static void validateApproval(Field conditions) {
        validateItems(conditions);
        for (String type : DECISIONS) {
            if (growth(conditions, type) < 0) {
                conditions.report(Reason.FORBIDDEN, type + " cannot be removed");
            }
        }
        conditions.ratchet(all -> all.must(
                DECISIONS.stream().anyMatch(type -> ofType(all.json(), type).isEmpty()),
                "Approved and Denied exclude each other"));
    }

    private static int growth(Field conditions, String type) {
        return ofType(conditions.json(), type).size()
                - ofType(conditions.old().json(), type).size();
    }

    /** Types may be missing or repeated only if they were so before. */
    private static void validateItems(Field conditions) {
        List<String> oldTypes = conditions.old().textsOf("type");
        boolean hadUntyped = oldTypes.contains("");
        for (Field condition : conditions.items()) {
            Field type = condition.get("type");
            if (!hadUntyped) {
                type.required();
            }
            Field status = condition.get("status").required();
            if (type.is("Approved", "Denied", "Failed")) {
                status.oneOf("True");
            } else {
                status.oneOf("True", "False", "Unknown");
            }
        }
        if (Set.copyOf(oldTypes).size() == oldTypes.size()) {
            conditions.uniqueBy(condition -> condition.get("type"));
        }
        if (oldTypes.contains("Failed") && ofType(conditions.json(), "Failed").isEmpty()) {
            conditions.report(Reason.FORBIDDEN, "Failed cannot be removed");
        }
    }

    /** An edit of a decision is ignored. */
    private static void restore(List<ObjectNode> decisions, List<ObjectNode> old) {
        if (decisions.size() == old.size()) {
            for (int index = 0; index < old.size(); index++) {
                decisions.get(index).removeAll().setAll(old.get(index));
            }
        }
    }

    private static List<ObjectNode> ofType(JsonNode conditions, String type) {
        return Members.maps(conditions).stream()
                .filter(condition -> Members.text(condition, "type").equals(type))
                .toList();
    }

    private static List<String> stateOf(JsonNode condition) {
        return List.of(Members.text(condition, "type"), Members.text(condition, "status"));
    }
}
