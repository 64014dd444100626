package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.stream.Stream;

/** The fields that only a Service of the type LoadBalancer may have. */
final class LoadBalancers {
    private static final String SOURCE_RANGES = "service.beta.kubernetes.io/load-balancer-source-ranges";
    private static final String OTHERWISE = "unless the type is LoadBalancer";

    private LoadBalancers() {}

    static void fillDefaults(Draft service) {
        Draft spec = service.part("spec");
        if (spec.is("type", "LoadBalancer")) {
            spec.fill("allocateLoadBalancerNodePorts", BooleanNode.TRUE);
            service.each("status.loadBalancer.ingress").stream()
                    .filter(ingress -> ingress.has("ip"))
                    .forEach(ingress -> ingress.fill("ipMode", "VIP"));
        }
    }

    static void validate(Field service) {
        Field spec = service.get("spec");
        Field ranges = spec.get("loadBalancerSourceRanges").causeAt(spec, "LoadBalancerSourceRanges");
        Field annotation = service.at("metadata.annotations").get(SOURCE_RANGES);
        Field className = spec.get("loadBalancerClass");
        if (spec.get("type").is("LoadBalancer")) {
            validateSourceRanges(ranges, annotation);
            className.matches(Names.QUALIFIED_NAME);
            if (spec.get("type").old().is("LoadBalancer")) {
                className.immutable();
            }
        } else {
            (ranges.isSet() ? ranges : annotation).forbidden(OTHERWISE);
            className.forbidden(OTHERWISE);
            spec.get("allocateLoadBalancerNodePorts").forbidden(OTHERWISE);
        }
        validateHealthCheck(spec);
    }

    static void validateStatus(Field service) {
        Field ingresses = service.at("status.loadBalancer.ingress");
        if (!service.at("spec.type").is("LoadBalancer")) {
            ingresses.forbidden(OTHERWISE);
            return;
        }
        for (Field ingress : ingresses.items()) {
            if (Addresses.validateIp(ingress.get("ip"), ingresses.old().textsOf("ip"))
                    .isSet()) {
                ingress.get("ipMode").oneOf("VIP", "Proxy");
            } else {
                ingress.get("ipMode").forbidden("without an ip");
            }
            ingress.get("hostname").matches(Names.DNS_SUBDOMAIN).matches(IpAddress.NOT_AN_ADDRESS);
        }
    }

    /** The annotation counts only without the field. Either may have spaces around a range. */
    private static void validateSourceRanges(Field ranges, Field annotation) {
        List<String> stored = ranges.old().texts().stream().map(String::strip).toList();
        ranges.items().stream()
                .filter(range -> !range.isKept())
                .forEach(range ->
                        Addresses.validateCidr(range.withText(range.text().strip()), stored));
        if (!ranges.isSet() && !annotation.text().isBlank()) {
            List<String> listed = Stream.of(annotation.text().split(",", -1))
                    .map(String::strip)
                    .toList();
            annotation.must(
                    listed.stream().allMatch(Cidr.FORMAT::allows),
                    "must be CIDRs with commas between them, such as 10.9.8.0/24,2001:db8::/64");
            if (!annotation.isKept()) {
                listed.forEach(range -> Addresses.validateCidr(annotation.withText(range), List.of()));
            }
        }
    }

    private static void validateHealthCheck(Field spec) {
        Field port = spec.get("healthCheckNodePort");
        if (!ServiceAllocations.hasHealthCheck(spec.json())) {
            port.as(Reason.INVALID).forbidden(OTHERWISE + " and externalTrafficPolicy is Local");
        } else if (port.old().isSet()) {
            port.as(Reason.FORBIDDEN).immutable();
        } else {
            port.between(1, 65535);
        }
    }
}
