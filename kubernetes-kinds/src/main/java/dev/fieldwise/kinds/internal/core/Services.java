package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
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
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Labels;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to a Service. */
public final class Services implements Strategy {
    private static final int AFFINITY_SECONDS = 3 * 60 * 60;
    private static final int MOST_AFFINITY_SECONDS = 24 * 60 * 60;
    private static final String TOPOLOGY_MODE = "service.kubernetes.io/topology-mode";
    private static final String TOPOLOGY_HINTS = "service.kubernetes.io/topology-aware-hints";

    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.RETURNED_BY_DELETE)
                .selectableBy("spec.clusterIP", "spec.type")
                .nameFormat(Names.PATH_SEGMENT)
                .columns(Services::columns);
    }

    @Override
    public void fillDefaults(Draft service) {
        Draft spec = service.part("spec");
        if (spec.is("sessionAffinity", "None")) {
            spec.record().remove("sessionAffinityConfig");
        } else if (spec.is("sessionAffinity", "ClientIP")) {
            spec.part("sessionAffinityConfig")
                    .part("clientIP")
                    .fill("timeoutSeconds", IntNode.valueOf(AFFINITY_SECONDS));
        }
        ServicePorts.fillDefaults(spec);
        if (ServiceAllocations.isReachableFromOutside(spec.record())) {
            spec.fill("externalTrafficPolicy", "Cluster");
        }
        spec.fillIf(!spec.is("type", "ExternalName"), "internalTrafficPolicy");
        LoadBalancers.fillDefaults(service);
    }

    @Override
    public void dropDisabledFields(DisabledFields service) {
        service.drop(FeatureGate.SERVICE_TRAFFIC_DISTRIBUTION, "spec.trafficDistribution");
    }

    @Override
    public void prepare(PendingWrite write, Field service) {
        ServiceAllocations.prepare(write);
    }

    /** The format depends on a gate. */
    @Override
    public void validateName(Field name) {
        name.matches(name.isOn(FeatureGate.RELAXED_SERVICE_NAME_VALIDATION) ? Names.DNS_LABEL : Names.DNS_1035_LABEL);
    }

    @Override
    public void validate(Field service) {
        Field spec = service.get("spec");
        // The server allocates before it validates, and says no more if that fails.
        if (!ServiceIpFamilies.validate(spec) || !ServicePorts.validateAllocation(spec)) {
            return;
        }
        validateType(spec);
        validateClusterIpChange(spec);
        ServicePorts.validate(spec);
        Labels.validate(spec.get("selector"));
        spec.get("sessionAffinity").supported();
        if (spec.get("sessionAffinity").is("ClientIP")) {
            spec.at("sessionAffinityConfig.clientIP.timeoutSeconds").between(1, MOST_AFFINITY_SECONDS);
        }
        validateExternalIps(spec);
        validateTraffic(spec);
        validateTopology(service.at("metadata.annotations"));
        LoadBalancers.validate(service);
    }

    @Override
    public void validateAgainst(ClusterFacts cluster, Field service) {
        ServiceIpFamilies.validateAgainst(cluster, service.get("spec"));
    }

    @Override
    public boolean validateAllocation(ClusterFacts cluster, Field service, boolean isDryRun) {
        return ServiceRanges.validate(cluster, service.get("spec"), isDryRun);
    }

    @Override
    public void validateStatus(Field service) {
        LoadBalancers.validateStatus(service);
    }

    @Override
    public void warn(Field service) {
        ServiceWarnings.warn(service);
    }

    @Override
    public void warnOfStatus(Field service) {
        AddressWarnings.warnOfIpsIn(service.at("status.loadBalancer.ingress"));
    }

    private static void validateType(Field spec) {
        Field type = spec.get("type").supported();
        Field clusterIp = clusterIp(spec);
        if (type.is("NodePort", "LoadBalancer") && clusterIp.is("None")) {
            clusterIp.invalid("may not be None when the type is NodePort or LoadBalancer", clusterIp, type);
        } else if (type.is("ExternalName")) {
            String when = "when the type is ExternalName";
            spec.get(clusterIp.isSet() ? "clusterIP" : "clusterIPs")
                    .causeAt(spec.get("clusterIPs"))
                    .forbidden(when);
            spec.get("ipFamilies").forbidden(when);
            spec.get("ipFamilyPolicy").forbidden(when);
            Field name = spec.get("externalName");
            name.withText(name.text().replaceFirst("\\.\\z", "")).required().matches(Names.DNS_SUBDOMAIN);
        }
    }

    private static void validateClusterIpChange(Field spec) {
        Field type = spec.get("type");
        if (spec.isCreation() || type.is("ExternalName") || type.old().is("ExternalName")) {
            return;
        }
        // A live object that was made offline has no address. A cluster would have given it one, but never None.
        Field clusterIp = clusterIp(spec);
        if (clusterIp.old().isSet() || clusterIp.is("None")) {
            clusterIp.immutable();
        }
        Field both = spec.get("clusterIPs");
        if (both.size() == 2 && both.old().size() == 2 && !clusterIp.changed()) {
            both.causeAt(both, "[1]").immutable();
        }
    }

    private static void validateExternalIps(Field spec) {
        Field ips = spec.get("externalIPs");
        ips.items().forEach(ip -> Addresses.validateIp(ip, ips.old().texts()).matches(IpAddress.ROUTABLE));
    }

    private static void validateTraffic(Field spec) {
        Field external = spec.get("externalTrafficPolicy");
        if (ServiceAllocations.isReachableFromOutside(spec.json())) {
            external.supported();
        } else {
            external.as(Reason.INVALID).forbidden("unless the Service has node ports, a load balancer or external IPs");
        }
        spec.get("internalTrafficPolicy").supported();
        Field distribution = spec.get("trafficDistribution");
        if (spec.isOn(FeatureGate.PREFER_SAME_TRAFFIC_DISTRIBUTION)) {
            distribution.oneOf("PreferClose", "PreferSameZone", "PreferSameNode");
        } else {
            distribution.oneOf("PreferClose");
        }
    }

    private static void validateTopology(Field annotations) {
        Field mode = annotations.get(TOPOLOGY_MODE);
        Field hints = annotations.get(TOPOLOGY_HINTS);
        if (mode.isSet() && hints.isSet() && !mode.is(hints.text())) {
            mode.invalid("must agree with " + TOPOLOGY_HINTS, mode, hints);
        }
    }

    /** The server knows it only as the first of the list. */
    private static Field clusterIp(Field spec) {
        return spec.get("clusterIP").causeAt(spec, "clusterIPs[0]");
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Type", "spec.type"),
                Column.of("Cluster-IP", row -> row.text("spec.clusterIPs.0", row.text("spec.clusterIP", Column.NONE))),
                Column.of("External-IP", Services::externalAddresses),
                Column.of("Port(s)", row -> Cells.joined(row.each("spec.ports", Services::port), Column.NONE)),
                Column.AGE,
                Cells.labels("Selector", "spec.selector").wide());
    }

    private static String externalAddresses(Row service) {
        List<String> given = service.texts("spec.externalIPs");
        return switch (service.text("spec.type")) {
            case "ExternalName" -> service.text("spec.externalName");
            case "LoadBalancer" ->
                Cells.joined(
                        Stream.concat(Cells.loadBalancers(service).stream(), given.stream())
                                .toList(),
                        "<pending>");
            default -> Cells.joined(given, Column.NONE);
        };
    }

    private static String port(Row port) {
        return Cells.present(":", port.text("port"), port.text("nodePort")) + "/" + port.text("protocol");
    }
}
