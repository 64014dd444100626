package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A Service's cluster IPs and their families. Where the Service does not tell, its family is taken to be IPv4.
 */
final class ServiceIpFamilies {
    private static final List<String> FAMILIES = List.of("IPv4", "IPv6");
    private static final List<String> LISTS = List.of("clusterIPs", "ipFamilies");

    private ServiceIpFamilies() {}

    static void prepare(ObjectNode spec, JsonNode old) {
        if (spec.has("clusterIP")) {
            Members.putDefault(spec, "clusterIPs", spec.arrayNode().add(spec.get("clusterIP")));
        }
        // Nothing has to be allocated for a headless Service without a selector, so it can have both families.
        boolean isFree = Members.text(spec, "clusterIP").equals("None") && !spec.has("selector");
        Members.putDefault(spec, "ipFamilyPolicy", old.path("ipFamilyPolicy"));
        Members.putDefault(spec, "ipFamilyPolicy", isFree ? "RequireDualStack" : "SingleStack");
        String policy = Members.text(spec, "ipFamilyPolicy");
        if (policy.equals("SingleStack")) {
            releaseSecondFamily(spec, old);
            fillFamilies(spec, old, 1);
        } else if (LISTS.stream().noneMatch(list -> shrinks(spec.path(list), old.path(list)))) {
            fillFamilies(spec, old, 2);
            if (isFree || policy.equals("RequireDualStack")) {
                FAMILIES.forEach(family -> Members.include(spec, "ipFamilies", family));
            }
        }
    }

    /** Returns whether the server would go on to allocate. */
    static boolean validate(Field spec) {
        if (spec.get("type").is("ExternalName")) {
            return true;
        }
        Field policy = spec.get("ipFamilyPolicy").supported();
        List<Field> checked = new ArrayList<>(List.of(policy, validateList(spec)));
        Set<String> seen = new HashSet<>();
        for (Field family : spec.get("ipFamilies").items()) {
            checked.add(family.oneOf("IPv4", "IPv6"));
            if (!seen.add(family.text())) {
                family.report(Reason.DUPLICATE, "must differ from the other family");
            }
        }
        checked.addAll(validateAddresses(spec));
        return checked.stream().allMatch(Field::isValid) && validatePolicy(policy, spec);
    }

    /** A live Service that has IPv6 shows that the cluster has. A headless one without a selector needs no address. */
    static void validateAgainst(ClusterFacts cluster, Field spec) {
        Field families = spec.get("ipFamilies");
        int ipv6 = families.texts().indexOf("IPv6");
        if (ipv6 < 0
                || families.old().texts().contains("IPv6")
                || (spec.get("clusterIP").is("None") && !spec.get("selector").isSet())) {
            return;
        }
        Field policy = spec.get("ipFamilyPolicy");
        if (!cluster.isIpv4Only()) {
            families.remark(
                    Code.DEPENDS_ON_CLUSTER,
                    "this Service is refused unless the cluster has "
                            + (policy.is("RequireDualStack") ? "both IPv4 and IPv6" : "IPv6"));
        } else if (!families.isGiven()
                && !spec.get("clusterIP").is("None")
                && spec.get("clusterIPs").size() > ipv6) {
            spec.get("clusterIPs").items().get(ipv6).must(false, "may not be IPv6, since the cluster has only IPv4");
        } else if (policy.is("RequireDualStack")) {
            policy.invalid("may not be RequireDualStack, since the cluster has only IPv4", policy);
        } else {
            families.items().get(ipv6).must(false, "may not be IPv6, since the cluster has only IPv4");
        }
    }

    private static void releaseSecondFamily(ObjectNode spec, JsonNode old) {
        for (String list : LISTS) {
            if (spec.get(list) instanceof ArrayNode both && both.equals(old.path(list))) {
                both.remove(1);
            }
        }
    }

    /** The addresses tell the families best, and after them the live object. */
    private static void fillFamilies(ObjectNode spec, JsonNode old, int most) {
        boolean isGiven = spec.has("ipFamilies");
        Members.texts(spec.path("clusterIPs")).stream()
                .limit(most)
                .skip(spec.path("ipFamilies").size())
                .flatMap(text -> IpAddress.parse(text).stream())
                .forEach(address -> Members.include(spec, "ipFamilies", address.family()));
        if (!isGiven) {
            Members.texts(old.path("ipFamilies")).stream()
                    .limit(most)
                    .skip(spec.path("ipFamilies").size())
                    .forEach(family -> Members.include(spec, "ipFamilies", family));
        }
        Members.putDefault(spec, "ipFamilies", spec.arrayNode().add("IPv4"));
    }

    private static Field validateList(Field spec) {
        Field first = spec.get("clusterIP");
        Field list = spec.get("clusterIPs");
        List<String> texts = list.texts();
        List<String> families = texts.stream()
                .flatMap(text -> IpAddress.parse(text).stream())
                .map(IpAddress::family)
                .toList();
        return list.must(first.isSet() && texts.indexOf(first.text()) == 0, "must begin with the clusterIP")
                .must(!first.is("None") || texts.size() == 1, "may have nothing after None")
                .must(
                        texts.size() <= 2 && Set.copyOf(families).size() == families.size(),
                        "must have at most one address of each IP family");
    }

    private static List<Field> validateAddresses(Field spec) {
        List<String> families = spec.get("ipFamilies").texts();
        List<Field> addresses = new ArrayList<>(spec.get("clusterIPs").items());
        // The list is most often made from clusterIP, which is what people wrote.
        if (!addresses.isEmpty() && addresses.get(0).is(spec.get("clusterIP").text())) {
            addresses.set(0, spec.get("clusterIP").causeAt(addresses.get(0)));
        }
        List<String> stored = spec.get("clusterIPs").old().texts();
        boolean areAddresses = true;
        for (Field address : addresses) {
            areAddresses &=
                    !address.is("None") && Addresses.validateIp(address, stored).isValid();
        }
        for (int index = 0; areAddresses && index < Math.min(addresses.size(), families.size()); index++) {
            Field address = addresses.get(index);
            String wanted = families.get(index);
            String family = IpAddress.parse(address.text()).orElseThrow().family();
            address.must(
                    !FAMILIES.contains(wanted) || family.equals(wanted),
                    "must be of the family that ipFamilies has in this position");
        }
        return addresses;
    }

    private static boolean validatePolicy(Field policy, Field spec) {
        for (String name : LISTS) {
            Field list = spec.get(name);
            if (policy.is("SingleStack") && list.size() > 1) {
                policy.invalid("must be PreferDualStack or RequireDualStack when there are two " + name, policy, list);
            } else if (!policy.is("SingleStack")
                    && shrinks(list.json(), list.old().json())) {
                policy.invalid("must be SingleStack to give up the second of the " + name, policy);
            }
        }
        return policy.isValid();
    }

    private static boolean shrinks(JsonNode list, JsonNode old) {
        return !list.isEmpty() && list.size() < old.size();
    }
}
