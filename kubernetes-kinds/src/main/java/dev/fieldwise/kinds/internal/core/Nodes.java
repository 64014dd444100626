package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What Kubernetes does to a Node. */
public final class Nodes implements Strategy {
    private static final String NOT_READY = "node.kubernetes.io/not-ready";
    private static final String OLD_TAINTS = "scheduler.alpha.kubernetes.io/taints";
    private static final String AVOID_PODS = "scheduler.alpha.kubernetes.io/preferAvoidPods";
    private static final String ROLE_PREFIX = "node-role.kubernetes.io/";

    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_WITH_STATUS)
                .selectableBy("spec.unschedulable")
                .columns(Nodes::columns);
    }

    @Override
    public void fillDefaults(Draft node) {
        // The server keeps only the list. Where the two disagree, the older field wins.
        Draft spec = node.part("spec");
        JsonNode first = spec.record().path("podCIDRs").path(0);
        if (spec.has("podCIDR") && !first.equals(spec.record().get("podCIDR"))) {
            spec.record().putArray("podCIDRs").add(spec.record().get("podCIDR"));
        } else {
            spec.fill("podCIDR", first);
        }
        Draft status = node.part("status");
        status.fill("allocatable", status.record().path("capacity"));
    }

    @Override
    public void dropDisabledFields(DisabledFields node) {
        node.drop(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING_SCHEDULER_PREEMPTION, "spec.podPreemptionPolicy");
        node.drop(FeatureGate.NODE_DECLARED_FEATURES, "status.declaredFeatures");
        node.drop(FeatureGate.KUBELET_IN_USER_NAMESPACE, "status.nodeInfo.runningInUserNamespace");
        // A write to the status keeps these whatever the gates.
        if (!node.throughStatus()) {
            node.drop(FeatureGate.SUPPLEMENTAL_GROUPS_POLICY, "status.features");
            if (!node.features().has(FeatureGate.USER_NAMESPACES_SUPPORT)) {
                node.drop(FeatureGate.RECURSIVE_READ_ONLY_MOUNTS, "status.runtimeHandlers");
            }
        }
    }

    @Override
    public void prepare(PendingWrite write, Field node) {
        dropKubeletConfig(write, "spec", "configSource");
        if (write.isCreation()) {
            dropKubeletConfig(write, "status", "config");
            taintAsNotReady(write.object().withObjectProperty("spec").withArrayProperty("taints"));
        }
    }

    @Override
    public void prepareStatus(PendingWrite write, Features features) {
        dropKubeletConfig(write, "status", "config");
    }

    @Override
    public void validate(Field node) {
        validateScheduling(node);
        Field cidrs = node.at("spec.podCIDRs");
        cidrs.items().forEach(cidr -> Addresses.validateCidr(cidr, List.of()));
        cidrs.must(Cidr.areOnePerFamily(cidrs.texts()), "must have at most one CIDR of each IP family");
        node.at("status.nodeInfo.swap.capacity")
                .causeAt("metadata.nodeSwapStatus.capacity")
                .positive();
    }

    @Override
    public void validateUpdate(Field node) {
        Field spec = node.get("spec");
        for (Field field : List.of(spec.get("podCIDRs"), spec.get("providerID"))) {
            if (field.old().isSet()) {
                field.as(Reason.FORBIDDEN).immutable();
            }
        }
        spec.get("externalID").as(Reason.FORBIDDEN).immutable();
        node.at("status.addresses").unique();
    }

    @Override
    public void validateStatus(Field node) {
        validateScheduling(node);
        validateUpdate(node);
    }

    @Override
    public void warn(Field node) {
        node.at("spec.externalID").deprecated("externalID is deprecated, and has no effect");
        node.at("spec.podCIDRs").items().forEach(AddressWarnings::warnOfCidr);
    }

    /** The feature is gone, so only a Node that already has these fields keeps them. */
    private static void dropKubeletConfig(PendingWrite write, String part, String field) {
        if (!write.before().path(part).has(field)) {
            write.object().withObjectProperty(part).remove(field);
        }
    }

    /** Stock admission does this, so that nothing is scheduled before the Node has reported. */
    private static void taintAsNotReady(ArrayNode taints) {
        if (JsonNodes.values(taints)
                .noneMatch(taint -> Members.text(taint, "key").equals(NOT_READY)
                        && Members.text(taint, "effect").equals("NoSchedule"))) {
            taints.addObject().put("key", NOT_READY).put("effect", "NoSchedule");
        }
    }

    /** What the scheduler goes by, which is checked on every write. */
    private static void validateScheduling(Field node) {
        Field annotations = node.at("metadata.annotations");
        requireJson(annotations.get(OLD_TAINTS).causeAt(annotations), JsonNode::isArray, "list");
        requireJson(annotations.get(AVOID_PODS).causeAt(annotations, "AvoidPods"), JsonNode::isObject, "object");
        validateTaints(node.at("spec.taints").causeAt("metadata.taints"));
        for (Field resources : List.of(node.at("status.capacity"), node.at("status.allocatable"))) {
            resources
                    .members()
                    .forEach(amount -> ResourceNames.validateAmount(amount.causeAt(resources, amount.name())));
        }
    }

    /** These annotations are obsolete, so only their outline is checked. */
    private static void requireJson(Field annotation, Predicate<JsonNode> hasShape, String shape) {
        if (annotation.isEmpty()) {
            return;
        }
        try {
            JsonNode value = JsonText.parse(annotation.text());
            annotation.must(value.isNull() || hasShape.test(value), "must be a JSON " + shape);
        } catch (IllegalArgumentException notJson) {
            annotation.invalid("must be a JSON " + shape);
        }
    }

    private static void validateTaints(Field taints) {
        for (Field taint : taints.items()) {
            taint.get("key").orZero().matches(Names.QUALIFIED_NAME);
            taint.get("value").matches(Names.LABEL_VALUE);
            taint.get("effect").required().supported();
        }
        taints.uniqueBy(
                taint -> List.of(taint.get("key").text(), taint.get("effect").text()), taint -> taint);
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of("Status", Nodes::readiness),
                Column.of("Roles", Nodes::roles),
                Column.AGE,
                Column.text("Version", "status.nodeInfo.kubeletVersion"),
                address("Internal-IP", "InternalIP"),
                address("External-IP", "ExternalIP"),
                Column.text("OS-Image", "status.nodeInfo.osImage", Column.UNKNOWN)
                        .wide(),
                Column.text("Kernel-Version", "status.nodeInfo.kernelVersion", Column.UNKNOWN)
                        .wide(),
                Column.text("Container-Runtime", "status.nodeInfo.containerRuntimeVersion", Column.UNKNOWN)
                        .wide());
    }

    private static String readiness(Row node) {
        String readiness =
                node.holds("Ready") ? "Ready" : node.condition("Ready").isSet() ? "NotReady" : "Unknown";
        return readiness + (node.flag("spec.unschedulable") ? ",SchedulingDisabled" : "");
    }

    private static String roles(Row node) {
        Set<String> roles = new TreeSet<>();
        node.map("metadata.labels").forEach((key, value) -> {
            if (key.startsWith(ROLE_PREFIX)) {
                roles.add(key.substring(ROLE_PREFIX.length()));
            } else if (key.equals("kubernetes.io/role") && !value.isEmpty()) {
                roles.add(value);
            }
        });
        return Cells.joined(roles, Column.NONE);
    }

    private static Column address(String name, String type) {
        return Column.of(
                        name,
                        node -> node.find("status.addresses", "type", type).text("address", Column.NONE))
                .wide();
    }
}
