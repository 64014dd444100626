package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.pod.RestartRules;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** What is done to a write to a Pod's status. */
final class PodStatuses {
    static final List<String> CONTAINER_LISTS =
            List.of("containerStatuses", "initContainerStatuses", "ephemeralContainerStatuses");

    /** Before, the causes for conditions were named under metadata, and those for a user lacked that step. */
    private static final Feature CAUSES_IN_PLACE = Feature.since(33);

    /** Before, a user id had 31 bits. */
    private static final Feature LARGE_USER_IDS = Feature.since(37);

    /** Before, a write that left out the statuses of claims removed them. */
    private static final Feature KEEPS_CLAIM_STATUSES = Feature.since(37);

    private PodStatuses() {}

    /** Restores what a client that is older than a field would lose. */
    static void prepare(ObjectNode status, JsonNode old, Features features) {
        Members.putDefault(status, "qosClass", old.path("qosClass"));
        Members.putDefault(status, "observedGeneration", old.path("observedGeneration"));
        for (ObjectNode before : DisabledFields.holders(old, "conditions.observedGeneration")) {
            Members.maps(status.path("conditions")).stream()
                    .filter(condition -> condition.path("type").equals(before.path("type")))
                    .forEach(condition ->
                            Members.putDefault(condition, "observedGeneration", before.path("observedGeneration")));
        }
        if (features.has(KEEPS_CLAIM_STATUSES)) {
            Stream.of("resourceClaimStatuses", "extendedResourceClaimStatus", "nodeAllocatableResourceClaimStatuses")
                    .filter(claims -> !status.has(claims))
                    .forEach(claims -> Members.copy(claims, old, status));
        }
    }

    static void validate(Field status, Field spec) {
        status.get("observedGeneration").atLeast(0);
        status.get("qosClass").immutable();
        Field nominated = status.get("nominatedNodeName");
        if (nominated.changed()) {
            nominated.matches(Names.DNS_SUBDOMAIN);
            if (status.isOn(FeatureGate.CLEARING_NOMINATED_NODE_NAME_AFTER_BINDING)
                    && spec.get("nodeName").isSet()) {
                nominated.forbidden("once the Pod is bound to a node");
            }
        }
        boolean isInPlace = status.isOn(CAUSES_IN_PLACE);
        Field conditions = status.get("conditions");
        for (Field condition : (isInPlace ? conditions : conditions.causeAt("metadata.conditions")).items()) {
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
        PodResourceStatuses.validate(status, spec);
        for (String list : CONTAINER_LISTS) {
            for (Field container : status.get(list).items()) {
                validateUser((isInPlace
                                ? container.get("user")
                                : container.get("user").causeAt(container))
                        .get("linux"));
            }
        }
        validateEndedContainers(status, spec);
    }

    private static void validateAddresses(Field addresses) {
        List<Boolean> families = new ArrayList<>();
        for (Field address : addresses.items()) {
            Field ip = address.get("ip").causeAt(address).orZero();
            if (!address.old().isSet()) {
                Addresses.validateIp(ip);
            }
            IpAddress.parse(ip.text()).ifPresent(parsed -> families.add(parsed.isIpv4()));
        }
        addresses.must(Set.copyOf(families).size() == families.size(), "must have at most one address of each family");
    }

    private static void validateUser(Field user) {
        user.get("uid").between(0, user.isOn(LARGE_USER_IDS) ? 0xffff_ffffL : Integer.MAX_VALUE);
        user.get("gid").between(0, Integer.MAX_VALUE);
        user.get("supplementalGroups").items().forEach(group -> group.between(0, Integer.MAX_VALUE));
    }

    private static void validateEndedContainers(Field status, Field spec) {
        String policy = spec.get("restartPolicy").text();
        Field containers = spec.get("containers");
        Field initContainers = spec.get("initContainers");
        validateStaysTerminated(
                status.get("containerStatuses"),
                spec,
                (name, code) -> named(name, containers)
                        .map(container -> RestartRules.restarts(container, policy, code))
                        .orElse(!status.isOn(FeatureGate.CONTAINER_RESTART_RULES)
                                && RestartRules.restarts(policy, code)));
        validateStaysTerminated(
                status.get("initContainerStatuses"),
                spec,
                (name, code) -> named(name, initContainers)
                                .filter(init -> init.get("restartPolicy").is("Always"))
                                .isPresent()
                        || RestartRules.restarts(policy, code));
        validateStaysTerminated(status.get("ephemeralContainerStatuses"), spec, (name, code) -> false);
    }

    /** A container that will not be restarted cannot come back to life. The test takes its name and its exit code. */
    private static void validateStaysTerminated(Field statuses, Field spec, BiPredicate<String, Long> restarts) {
        Set<String> ended = new HashSet<>();
        for (Field old : statuses.old().items()) {
            Field terminated = old.at("state.terminated");
            if (terminated.isSet()
                    && !restarts.test(
                            old.get("name").text(), terminated.get("exitCode").number())) {
                ended.add(old.get("name").text());
            }
        }
        for (Field container : statuses.items()) {
            Field state = container.get("state");
            if (!ended.contains(container.get("name").text())
                    || state.get("terminated").isSet()) {
                continue;
            }
            if (RestartRules.restartsAll(spec.json())) {
                state.remark(Code.PARTLY_CHECKED, "when RestartAllContainers lets a container run again is not known");
            } else {
                state.report(Reason.FORBIDDEN, "must stay terminated, since the container is not restarted");
            }
        }
    }

    static Optional<Field> named(String name, Field containers) {
        return containers.items().stream()
                .filter(container -> container.get("name").is(name))
                .findFirst();
    }
}
