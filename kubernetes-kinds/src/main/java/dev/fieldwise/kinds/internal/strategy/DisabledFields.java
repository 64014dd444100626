package dev.fieldwise.kinds.internal.strategy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Drops from a record the fields of features whose gate is off, and says so. A feature that the live object uses is kept, as
 * on the server.
 */
public record DisabledFields(
        JsonNode record, JsonNode old, boolean throughStatus, Features features, Consumer<Diagnostic> dropped) {
    /** The record at a path such as {@code spec.template.spec}, which passes through no list. */
    public DisabledFields at(String path) {
        JsonNode part = record;
        JsonNode oldPart = old;
        for (String name : Members.steps(path)) {
            part = part.path(name);
            oldPart = oldPart.path(name);
        }
        return new DisabledFields(part, oldPart, throughStatus, features, dropped);
    }

    /** Drops the fields at paths such as {@code containers.lifecycle.stopSignal}, through every item of their lists. */
    public void drop(FeatureGate gate, String... paths) {
        drop(gate, Arrays.asList(paths));
    }

    public void drop(FeatureGate gate, List<String> paths) {
        if (!gate.isSwitchedOff(features)) {
            return;
        }
        for (String path : paths) {
            List<ObjectNode> holders = holders(record, path);
            if (holders.isEmpty()) {
                continue;
            }
            String name = path.substring(path.lastIndexOf('.') + 1);
            if (goes(gate, name, node -> hasAny(node, paths))) {
                holders.forEach(holder -> holder.remove(name));
            }
        }
    }

    /** The same record, for fields that go even if the live object has them. */
    public DisabledFields whateverIsStored() {
        return new DisabledFields(record, MissingNode.getInstance(), throughStatus, features, dropped);
    }

    /** Whether the record uses a feature that has to go. The caller then removes it. */
    public boolean goes(FeatureGate gate, String feature, Predicate<JsonNode> uses) {
        if (!gate.isSwitchedOff(features) || !uses.test(record) || uses.test(old)) {
            return false;
        }
        dropped.accept(Diagnostic.of(
                        Code.DEPENDS_ON_CLUSTER,
                        feature + " is dropped, since the feature gate " + gate + " is off"
                                + (features.flipped().contains(gate) ? "" : " in a stock cluster" + whenKept(gate)))
                .asDoubt());
        return true;
    }

    private String whenKept(FeatureGate gate) {
        return ReleaseNumber.bundled().stream()
                .filter(later -> later.minor() > features.release().minor() && gate.isOnIn(later))
                .findFirst()
                .map(later -> "; it is kept from Kubernetes " + later + " on")
                .orElse("");
    }

    public static boolean hasAny(JsonNode node, List<String> paths) {
        return paths.stream().anyMatch(path -> !holders(node, path).isEmpty());
    }

    /** The records that have the last field of the path. */
    public static List<ObjectNode> holders(JsonNode node, String path) {
        List<ObjectNode> holders = new ArrayList<>(0);
        collect(node, Members.steps(path), 0, holders);
        return holders;
    }

    private static void collect(JsonNode node, List<String> steps, int step, List<ObjectNode> holders) {
        if (node instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                collect(list.get(index), steps, step, holders);
            }
        } else if (node instanceof ObjectNode map && step < steps.size() - 1) {
            collect(map.path(steps.get(step)), steps, step + 1, holders);
        } else if (node instanceof ObjectNode map && map.hasNonNull(steps.get(step))) {
            holders.add(map);
        }
    }
}
