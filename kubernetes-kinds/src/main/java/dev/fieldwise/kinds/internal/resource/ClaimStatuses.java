package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.Conditions;
import dev.fieldwise.kinds.internal.common.NodeSelectors;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The status of a ResourceClaim: which devices it was given, who uses them, and what their drivers report. */
final class ClaimStatuses {
    private static final Format SHARE_ID =
            Format.pattern(36, "a UUID in lower case", "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    /** A leading zero, a capital, or a run of zeros that is written out. */
    private static final Pattern NOT_CANONICAL = Pattern.compile("\\b0\\w|[A-F]|^(?!.*::).*\\b0:0\\b|\\b0::|::0\\b");

    private static final Format ADDRESS = new Format(
            "an address and prefix length in canonical form, such as 10.9.8.7/24 or 2001:db8::1/64",
            text -> Cidr.FORMAT.allows(text) && !NOT_CANONICAL.matcher(text).find());

    private ClaimStatuses() {}

    /** What a driver reported of a device goes when the device is taken away. */
    static void dropDeallocatedDevices(JsonNode status, JsonNode old) {
        Set<List<String>> gone = allocatedDevices(old);
        gone.removeAll(allocatedDevices(status));
        if (status instanceof ObjectNode record && record.get("devices") instanceof ArrayNode devices) {
            JsonNodes.removeIf(devices, device -> gone.contains(identity(device)));
            if (devices.isEmpty()) {
                record.remove("devices");
            }
        }
    }

    static void validate(Field claim) {
        Field status = claim.get("status");
        Field allocation = status.get("allocation");
        if (allocation.isSet() && allocation.old().isSet()) {
            allocation.unchanged("may not change; clear it first");
        } else if (allocation.isSet()) {
            validateAllocation(allocation, ResourceClaimSpecs.requestNames(claim.get("spec")));
        }
        validateConsumers(
                status.get("reservedFor"),
                allocation,
                claim.at("metadata.deletionTimestamp").isSet());
        Set<List<String>> allocated = allocatedDevices(status.json());
        Field devices = status.get("devices");
        devices.uniqueBy(device -> identity(device.json()), device -> device.causeAt(device, "deviceID"));
        for (Field device : devices.items()) {
            device.must(
                    allocated.contains(identity(device.json())), "must be a device that is allocated to this claim");
            validateReport(device);
        }
    }

    private static void validateAllocation(Field allocation, Set<String> requests) {
        NodeSelectors.validate(allocation.get("nodeSelector"));
        for (Field result : allocation.at("devices.results").maxItems(32).items()) {
            ResourceClaimSpecs.validateReference(result.get("request"), requests);
            DriverNames.validate(result.get("driver"));
            DeviceSettings.validatePool(result.get("pool"));
            result.get("device").matches(Names.DNS_LABEL);
            result.get("shareID").matches(SHARE_ID);
            Devices.validateBindingConditions(result);
        }
        for (Field configuration : allocation.at("devices.config").maxItems(64).items()) {
            configuration.get("source").required().oneOf("FromClass", "FromClaim");
            ResourceClaimSpecs.validateReferences(configuration.get("requests"), requests);
            DeviceSettings.validateConfiguration(configuration);
        }
    }

    private static void validateConsumers(Field consumers, Field allocation, boolean isBeingDeleted) {
        for (Field consumer :
                consumers.maxItems(256).uniqueBy(item -> item.get("uid")).items()) {
            List.of("resource", "name", "uid")
                    .forEach(name -> consumer.get(name).required());
        }
        if (!allocation.isSet()) {
            consumers.forbidden("without an allocation");
        } else if (isBeingDeleted && consumers.items().stream().anyMatch(Field::changed)) {
            consumers.report(Reason.FORBIDDEN, "none can be added to a claim that is being deleted");
        }
    }

    private static void validateReport(Field device) {
        Conditions.validate(device.get("conditions").maxItems(8));
        device.get("data").ifSet(DeviceSettings::validateDriverData);
        Field network = device.get("networkData");
        network.get("interfaceName").maxLength(256);
        network.get("hardwareAddress").maxLength(128);
        network.get("ips").maxItems(16).unique().items().forEach(address -> address.matches(ADDRESS));
    }

    private static Set<List<String>> allocatedDevices(JsonNode status) {
        return JsonNodes.values(status.at("/allocation/devices/results"))
                .map(ClaimStatuses::identity)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static List<String> identity(JsonNode device) {
        return Stream.of("driver", "pool", "device", "shareID")
                .map(name -> Members.text(device, name))
                .toList();
    }
}
