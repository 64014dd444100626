package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.rules.Field;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the cluster IP and the node ports that a Service newly asks for to the ranges that a cluster allocates from. */
final class ServiceRanges {
    private static final int FIRST_PORT = 30_000;
    private static final int LAST_PORT = 32_767;
    private static final String PORTS = "from " + FIRST_PORT + " to " + LAST_PORT;

    private ServiceRanges() {}

    /** The server stops at the first value that it cannot allocate. A dry run does not look at the range of ports. */
    static boolean validate(ClusterFacts cluster, Field spec, boolean isDryRun) {
        if (spec.get("type").is("ExternalName")) {
            return true;
        }
        Cidr range = cluster.serviceRange();
        if (!validateAddress(spec, range)) {
            return false;
        }
        if (!ServiceAllocations.hasNodePorts(spec.json())) {
            return true;
        }
        List<Field> ports = spec.get("ports").items();
        for (Field port : ports) {
            Field nodePort = port.get("nodePort");
            if (!validatePort(nodePort, spec, range != null, isDryRun)) {
                return false;
            }
        }
        return !ServiceAllocations.hasHealthCheck(spec.json())
                || validatePort(spec.get("healthCheckNodePort").as(Reason.SERVER_ERROR), spec, range != null, isDryRun);
    }

    /** An address that replaces another is refused as a change. */
    private static boolean validateAddress(Field spec, @Nullable Cidr range) {
        Field clusterIp = spec.get("clusterIP").causeAt(spec, "clusterIPs");
        IpAddress address = clusterIp.isSet() && !clusterIp.old().isSet()
                ? IpAddress.parse(clusterIp.text()).filter(IpAddress::isIpv4).orElse(null)
                : null;
        if (address == null) {
            return true;
        }
        if (range != null) {
            return isHost(range, address)
                    || !isAllocated(spec)
                    || clusterIp
                            .invalid("must lie in " + range.network() + "/" + range.prefixLength()
                                    + ", and be neither its first address nor its last")
                            .isValid();
        }
        if (!isHost(Cidr.parse(ClusterFacts.STOCK_SERVICE_RANGE).orElseThrow(), address)) {
            clusterIp.remark(
                    Code.DEPENDS_ON_CLUSTER,
                    "this clusterIP is refused unless the cluster's range for Services holds it, which the usual "
                            + ClusterFacts.STOCK_SERVICE_RANGE + " does not");
        }
        return true;
    }

    private static boolean validatePort(Field port, Field spec, boolean isRangeKnown, boolean isDryRun) {
        if (!port.isSet() || (port.number() >= FIRST_PORT && port.number() <= LAST_PORT) || isHeld(port, spec)) {
            return true;
        }
        boolean isInNoRange = port.number() < 1 || port.number() > 65_535;
        if (!isDryRun && (isRangeKnown || isInNoRange) && isAllocated(spec)) {
            return port.invalid("must be " + PORTS).isValid();
        }
        if (!isRangeKnown) {
            port.remark(
                    Code.DEPENDS_ON_CLUSTER,
                    "the " + port.name() + " " + port.number()
                            + " is refused unless the cluster has a wider range of node ports than the usual one, "
                            + PORTS);
        }
        return true;
    }

    private static boolean isHeld(Field port, Field spec) {
        return spec.get("ports").old().json().findValues("nodePort").stream()
                        .anyMatch(held -> held.longValue() == port.number())
                || spec.get("healthCheckNodePort").old().number() == port.number();
    }

    /** The server allocates nothing for a Service whose IP families are wrong. */
    private static boolean isAllocated(Field spec) {
        return spec.passes(ServiceIpFamilies::validate);
    }

    private static boolean isHost(Cidr range, IpAddress address) {
        IpAddress next = new IpAddress(address.value().add(BigInteger.ONE), address.bits());
        return range.contains(address) && range.contains(next) && !address.equals(range.network());
    }
}
