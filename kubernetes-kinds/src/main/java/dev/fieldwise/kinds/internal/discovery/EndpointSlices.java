package dev.fieldwise.kinds.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to an EndpointSlice. */
public final class EndpointSlices implements Strategy {
    private static final int MOST_ENDPOINTS = 1000;
    private static final int MOST_ADDRESSES = 100;
    private static final int MOST_PORTS = 20_000;
    private static final int MOST_HINTS = 8;

    /** Before, an IPv6 address could have any spelling, and one of the wrong family was itself the cause. */
    private static final Feature CANONICAL_IPV6 = Feature.since(33);

    private static final Format FQDN =
            new Format("a DNS name of two or more labels, such as example.com", EndpointSlices::isFullyQualified);

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).columns(EndpointSlices::columns);
    }

    @Override
    public void dropDisabledFields(DisabledFields slice) {
        slice.drop(FeatureGate.TOPOLOGY_AWARE_HINTS, "endpoints.hints");
        slice.drop(FeatureGate.PREFER_SAME_TRAFFIC_DISTRIBUTION, "endpoints.hints.forNodes");
    }

    /** Only a removed version could write deprecatedTopology. It lasts until the endpoints change. */
    @Override
    public void prepare(PendingWrite write, Field slice) {
        if (slice.isCreation() || slice.get("endpoints").changed()) {
            Members.maps(write.object().path("endpoints")).forEach(endpoint -> endpoint.remove("deprecatedTopology"));
        }
    }

    /** The generation is counted before deprecatedTopology and disabled hints are dropped. */
    @Override
    public boolean alwaysDiffers(PendingWrite write) {
        return Stream.of("/deprecatedTopology", "/hints/forZones", "/hints/forNodes")
                .anyMatch(part -> has(write.request(), part) && !has(write.object(), part));
    }

    private static boolean has(JsonNode slice, String part) {
        return JsonNodes.values(slice.path("endpoints"))
                .anyMatch(endpoint -> !endpoint.at(part).isEmpty());
    }

    /** A label says which Service it belongs to, so labels count too. */
    @Override
    public boolean advancesGeneration(Field slice) {
        return Strategy.super.advancesGeneration(slice)
                || slice.at("metadata.labels").changed();
    }

    @Override
    public void validate(Field slice) {
        Field type = slice.get("addressType").required().supported();
        Field endpoints = slice.get("endpoints");
        // Ratcheting: an update that leaves the endpoints alone is not held to their rules.
        if ((slice.isCreation() || endpoints.changed())
                && endpoints.maxItems(MOST_ENDPOINTS).isValid()) {
            endpoints.items().forEach(endpoint -> validateEndpoint(endpoint, type.text()));
        }
        Field ports = slice.get("ports");
        if (ports.maxItems(MOST_PORTS).isValid()) {
            validatePorts(ports);
        }
    }

    @Override
    public void validateUpdate(Field slice) {
        slice.get("addressType").immutable();
    }

    @Override
    public void warn(Field slice) {
        Field type = slice.get("addressType");
        if (slice.isCreation() && type.is("FQDN")) {
            type.deprecated("the address type FQDN is deprecated");
        }
        Field manager = slice.at("metadata.labels").get("endpointslice.kubernetes.io/managed-by");
        if (!manager.is("endpointslice-controller.k8s.io", "endpointslicemirroring-controller.k8s.io")) {
            slice.get("endpoints")
                    .items()
                    .forEach(endpoint -> endpoint.get("addresses").items().forEach(AddressWarnings::warnOfIp));
        }
    }

    private static void validateEndpoint(Field endpoint, String type) {
        Field addresses = endpoint.get("addresses").required().maxItems(MOST_ADDRESSES);
        for (Field address : addresses.items()) {
            switch (type) {
                case "IPv4" -> validateIp(Addresses.validateIp(address), addresses, type);
                case "IPv6" ->
                    validateIp(
                            address.matches(address.isOn(CANONICAL_IPV6) ? IpAddress.CANONICAL : IpAddress.FORMAT),
                            addresses,
                            type);
                case "FQDN" -> address.required().matches(FQDN);
                default -> {}
            }
        }
        endpoint.get("hostname").matches(Names.DNS_LABEL);
        endpoint.get("nodeName").matches(Names.DNS_SUBDOMAIN);
        if (validateHints(endpoint.at("hints.forZones"), Names.LABEL_VALUE)) {
            validateHints(endpoint.at("hints.forNodes"), Names.DNS_SUBDOMAIN);
        }
    }

    private static void validateIp(Field address, Field addresses, String family) {
        Field cause = address.isOn(CANONICAL_IPV6) ? address.causeAt(addresses) : address;
        IpAddress.parse(address.text())
                .ifPresent(ip -> cause.must(ip.family().equals(family), "must be an " + family + " address"));
        address.matches(IpAddress.ROUTABLE);
    }

    /** Returns false if there are too many, after which the server looks at no other hints. */
    private static boolean validateHints(Field hints, Format name) {
        if (hints.maxItems(MOST_HINTS).isValid()) {
            hints.items().forEach(hint -> hint.get("name").matches(name));
            requireUniqueNames(hints);
        }
        return hints.isValid();
    }

    private static void validatePorts(Field ports) {
        for (Field port : ports.items()) {
            port.get("name").unlessEmpty().matches(Names.DNS_LABEL);
            port.get("protocol").supported();
            port.get("appProtocol").matches(Names.QUALIFIED_NAME);
        }
        requireUniqueNames(ports);
    }

    /** The empty name counts too. */
    private static void requireUniqueNames(Field list) {
        list.uniqueBy(item -> item.get("name").text(), item -> item.get("name"));
    }

    private static boolean isFullyQualified(String text) {
        String name = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        return Names.DNS_SUBDOMAIN.allows(name)
                && name.contains(".")
                && Stream.of(name.split("\\.", -1)).allMatch(Names.DNS_LABEL::allows);
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("AddressType", "addressType"),
                Column.of("Ports", row -> firstThree(row.each("ports", port -> port.text("port", port.text("name"))))),
                Column.of(
                        "Endpoints",
                        row -> firstThree(row.items("endpoints").stream()
                                .flatMap(each -> each.texts("addresses").stream())
                                .toList())),
                Column.AGE);
    }

    private static String firstThree(List<String> texts) {
        String shown = Cells.firstOf(texts, 3, ",");
        return shown.isEmpty() ? Column.UNSET : shown;
    }
}
