package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What Kubernetes does to a ResourceSlice. */
public final class ResourceSlices implements Strategy {
    private static final Feature WARNS_OF_UPPER_CASE = Feature.since(37);

    private static final List<String> GATED = List.of(
            "taints",
            "bindsToNode",
            "bindingConditions",
            "bindingFailureConditions",
            "sharedCounters",
            "perDeviceNodeSelection",
            "consumesCounters",
            "nodeName",
            "nodeSelector",
            "allNodes",
            "allowMultipleAllocations",
            "requestPolicy");

    private static final int MOST_DEVICES = 128;
    private static final int MOST_COSTLY_DEVICES = 64;

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE)
                .selectableBy("spec.nodeName", "spec.driver")
                .columns(ResourceSlices::columns);
    }

    @Override
    public void convert(ObjectNode slice, String apiVersion) {
        BetaVersions.convertSlice(slice, apiVersion);
    }

    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return BetaVersions.defaultedIn(apiVersion, features);
    }

    @Override
    public void dropDisabledFields(DisabledFields slice) {
        DisabledFields spec = slice.at("spec");
        spec.drop(FeatureGate.DRA_DEVICE_TAINTS, BetaVersions.devicePaths("taints"));
        spec.drop(
                FeatureGate.DRA_DEVICE_BINDING_CONDITIONS,
                BetaVersions.devicePaths("bindsToNode", "bindingConditions", "bindingFailureConditions"));
        spec.drop(
                FeatureGate.DRA_PARTITIONABLE_DEVICES,
                Stream.concat(
                                Stream.of("sharedCounters", "perDeviceNodeSelection"),
                                Stream.of(BetaVersions.devicePaths(
                                        "consumesCounters", "nodeName", "nodeSelector", "allNodes")))
                        .toArray(String[]::new));
        spec.drop(FeatureGate.DRA_PARTITIONABLE_DEVICES_TYPE, "partitionTypeAttribute");
        spec.drop(FeatureGate.DRA_OPTIONAL_NODE_OPERATIONS, "skipNodeOperations");
        spec.drop(
                FeatureGate.DRA_DEVICE_COMPATIBILITY_GROUPS,
                BetaVersions.devicePaths("consumesCounters.compatibilityGroups"));
        spec.drop(
                FeatureGate.DRA_NODE_ALLOCATABLE_RESOURCES,
                BetaVersions.devicePaths("nodeAllocatableResourceMappings", "nodeAllocatableResources"));
        // The attributes and the policies are in maps, which no path leads through.
        if (spec.goes(
                FeatureGate.DRA_LIST_TYPE_ATTRIBUTES,
                "a list as a device's attribute",
                any -> attributesOf(any)
                        .anyMatch(attribute -> Devices.LISTS.stream().anyMatch(attribute::has)))) {
            attributesOf(spec.record()).forEach(attribute -> attribute.remove(Devices.LISTS));
        }
        if (spec.goes(
                FeatureGate.DRA_CONSUMABLE_CAPACITY,
                "the sharing of devices (allowMultipleAllocations, requestPolicy)",
                ResourceSlices::sharesDevices)) {
            for (ObjectNode device : devicesOf(spec.record())) {
                device.remove("allowMultipleAllocations");
                Members.maps(device.path("capacity")).forEach(capacity -> capacity.remove("requestPolicy"));
            }
        }
    }

    @Override
    public void prepare(PendingWrite write, Field slice) {
        for (ObjectNode device : devicesOf(write.object().path("spec"))) {
            Members.maps(device.path("taints"))
                    .forEach(taint -> Members.putDefault(taint, "timeAdded", Timestamps.print(write.now())));
        }
    }

    /** The generation is counted before disabled fields are dropped. */
    @Override
    public boolean alwaysDiffers(PendingWrite write) {
        return GATED.stream().anyMatch(name -> uses(write.request(), name) > uses(write.object(), name));
    }

    @Override
    public void validate(Field slice) {
        Field spec = slice.get("spec");
        DriverNames.validate(spec.get("driver"));
        DeviceSettings.validatePool(spec.at("pool.name"));
        spec.at("pool.generation").atLeast(0);
        spec.at("pool.resourceSliceCount").positive();
        NodeAccess.validate(spec);
        SharedCounters.validate(spec);
        spec.get("devices")
                .maxItems(mostDevices(spec))
                .uniqueBy(device -> device.get("name"))
                .items()
                .forEach(Devices::validate);
    }

    @Override
    public void validateUpdate(Field slice) {
        List.of("spec.driver", "spec.pool.name", "spec.nodeName")
                .forEach(path -> slice.at(path).immutable());
    }

    @Override
    public void warn(Field slice) {
        Field driver = slice.at("spec.driver");
        if (driver.isOn(WARNS_OF_UPPER_CASE) && !driver.is(driver.text().toLowerCase(Locale.ROOT))) {
            driver.warn("should be in lower case");
        }
    }

    private static int mostDevices(Field spec) {
        boolean areCostly = spec.isOn(SharedCounters.SEPARATE_SLICES)
                && spec.get("devices").items().stream()
                        .map(BetaVersions::details)
                        .anyMatch(device -> device.get("taints").isSet()
                                || device.get("consumesCounters").isSet());
        return areCostly ? MOST_COSTLY_DEVICES : MOST_DEVICES;
    }

    private static Stream<ObjectNode> attributesOf(JsonNode spec) {
        return devicesOf(spec).stream().flatMap(device -> Members.maps(device.path("attributes")).stream());
    }

    private static long uses(JsonNode slice, String name) {
        return slice.path("spec").findValues(name).stream()
                .filter(value -> !value.isNull() && !(value.isArray() && value.isEmpty()))
                .count();
    }

    private static boolean sharesDevices(JsonNode spec) {
        return devicesOf(spec).stream()
                .anyMatch(device -> device.has("allowMultipleAllocations")
                        || JsonNodes.values(device.path("capacity"))
                                .anyMatch(capacity -> capacity.has("requestPolicy")));
    }

    private static List<ObjectNode> devicesOf(JsonNode spec) {
        return Members.maps(spec.path("devices")).stream()
                .map(BetaVersions::details)
                .toList();
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Node", "spec.nodeName"),
                Column.text("Driver", "spec.driver"),
                Column.text("Pool", "spec.pool.name"),
                Column.AGE);
    }
}
