package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The validation of a Pod's status. */
final class PodStatuses {
    private PodStatuses() {}

    static void validate(Field status, Field spec) {
        status.get("observedGeneration").atLeast(0);
        status.get("qosClass").immutable();
        if (status.get("nominatedNodeName").changed()) {
            status.get("nominatedNodeName").matches(Names.DNS_SUBDOMAIN);
        }
        for (Field condition : status.get("conditions").items()) {
            condition.get("type").causeAt(condition, "Type").matches(Names.QUALIFIED_NAME);
            condition.get("observedGeneration").atLeast(0);
        }
        validateAddresses(status.get("podIPs"));
        Field hostIps = status.get("hostIPs");
        validateAddresses(hostIps);
        hostIps.items().stream()
                .limit(1)
                .forEach(first -> first.get("ip")
                        .must(first.get("ip").is(status.get("hostIP").text()), "must equal hostIP"));
        validateClaims(status.get("resourceClaimStatuses"), spec.get("resourceClaims"));
        for (String list : List.of("containerStatuses", "initContainerStatuses", "ephemeralContainerStatuses")) {
            status.get(list).items().forEach(container -> validateUser(container.at("user.linux")));
        }
        String policy = spec.get("restartPolicy").text();
        validateStaysTerminated(status.get("containerStatuses"), spec.get("containers"), policy);
        validateStaysTerminated(status.get("initContainerStatuses"), spec.get("initContainers"), policy);
        validateStaysTerminated(status.get("ephemeralContainerStatuses"), spec.get("ephemeralContainers"), "Never");
    }

    private static void validateAddresses(Field addresses) {
        List<Boolean> families = new ArrayList<>();
        for (Field address : addresses.items()) {
            Field ip = address.get("ip").causeAt(address).orZero();
            if (!address.old().isSet()) {
                ip.matches(IpAddress.FORMAT);
            }
            IpAddress.parse(ip.text()).ifPresent(parsed -> families.add(parsed.isIpv4()));
        }
        addresses.must(Set.copyOf(families).size() == families.size(), "must have at most one address of each family");
    }

    private static void validateClaims(Field statuses, Field claims) {
        Set<String> names = Set.copyOf(claims.textsOf("name"));
        statuses.uniqueBy(claim -> claim.get("name"));
        for (Field claim : statuses.items()) {
            Field name = claim.get("name");
            name.must(names.contains(name.text()), "spec.resourceClaims has none of this name");
            claim.get("resourceClaimName").causeAt(name).matches(Names.DNS_SUBDOMAIN);
        }
    }

    private static void validateUser(Field user) {
        user.get("uid").between(0, 0xffff_ffffL);
        user.get("gid").between(0, 0xffff_ffffL);
        user.get("supplementalGroups").items().forEach(group -> group.between(0, 0xffff_ffffL));
    }

    /** A container that will not be restarted cannot come back to life. One with a policy of its own is let be. */
    private static void validateStaysTerminated(Field statuses, Field containers, String policy) {
        Set<String> ended = new HashSet<>();
        for (Field old : statuses.old().items()) {
            Field terminated = old.at("state.terminated");
            if (terminated.isSet()
                    && (policy.equals("Never")
                            || (policy.equals("OnFailure")
                                    && terminated.get("exitCode").isEmpty()))) {
                ended.add(old.get("name").text());
            }
        }
        containers.items().stream()
                .filter(container -> container.get("restartPolicy").isSet())
                .forEach(container -> ended.remove(container.get("name").text()));
        for (Field container : statuses.items()) {
            if (ended.contains(container.get("name").text())
                    && !container.at("state.terminated").isSet()) {
                container
                        .get("state")
                        .report(Reason.FORBIDDEN, "must stay terminated, since the container is not restarted");
            }
        }
    }
}
