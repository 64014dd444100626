package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** What the server warns of in a Service. */
final class ServiceWarnings {
    private static final Feature WARNS_OF_HEADLESS = Feature.since(34);
    private static final Feature DEPRECATES_PREFER_CLOSE = Feature.since(35);
    private static final Feature DEPRECATES_EXTERNAL_IPS = Feature.since(36);

    private ServiceWarnings() {}

    static void warn(Field service) {
        service.at("metadata.annotations")
                .get("service.kubernetes.io/topology-aware-hints")
                .deprecated("this annotation is deprecated; use service.kubernetes.io/topology-mode");
        Field spec = service.get("spec");
        spec.get("clusterIPs").items().forEach(AddressWarnings::warnOfServiceIp);
        spec.get("externalIPs").items().forEach(AddressWarnings::warnOfServiceIp);
        AddressWarnings.warnOfServiceIp(spec.get("loadBalancerIP"));
        spec.get("loadBalancerSourceRanges").items().forEach(AddressWarnings::warnOfServiceCidr);
        warnByType(spec);
        Field distribution = spec.get("trafficDistribution");
        if (distribution.is("PreferClose") && spec.isOn(DEPRECATES_PREFER_CLOSE)) {
            distribution.deprecated("PreferClose is deprecated from Kubernetes 1.35 on; use PreferSameZone");
        }
    }

    private static void warnByType(Field spec) {
        Field externalIps = spec.get("externalIPs");
        if (spec.get("type").is("ExternalName")) {
            warnOfIgnored(externalIps, "in a Service of the type ExternalName");
            return;
        }
        warnOfIgnored(spec.get("externalName"), "unless the type is ExternalName");
        if (!spec.get("clusterIP").is("None")) {
            if (spec.isOn(DEPRECATES_EXTERNAL_IPS)) {
                externalIps.deprecated("externalIPs is deprecated from Kubernetes 1.36 on");
            }
        } else if (spec.isOn(WARNS_OF_HEADLESS)) {
            String when = "in a headless Service";
            warnOfIgnored(externalIps, when);
            warnOfIgnored(spec.get("loadBalancerIP"), when);
            if (!spec.get("sessionAffinity").is("None")) {
                warnOfIgnored(spec.get("sessionAffinity"), when);
            }
        }
    }

    private static void warnOfIgnored(Field field, String when) {
        if (!field.isEmpty()) {
            field.warn("has no effect " + when);
        }
    }
}
