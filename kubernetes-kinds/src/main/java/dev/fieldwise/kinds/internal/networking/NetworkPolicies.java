package dev.fieldwise.kinds.internal.networking;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.pod.ContainerPorts;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;
import java.util.stream.Stream;

/** What Kubernetes does to a NetworkPolicy. */
public final class NetworkPolicies implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .columns(() -> List.of(Column.NAME, Cells.selector("Pod-Selector", "spec.podSelector"), Column.AGE));
    }

    @Override
    public void fillDefaults(Draft policy) {
        Draft spec = policy.part("spec");
        boolean egress = !spec.has("policyTypes") && spec.has("egress");
        spec.fill("policyTypes");
        if (egress) {
            Members.include(spec.record(), "policyTypes", "Egress");
        }
    }

    /** The server tells an empty list from the none that is stored, so with {@code ingress: []} every write is a change. */
    @Override
    public boolean alwaysDiffers(PendingWrite write) {
        JsonNode spec = write.request().path("spec");
        return Stream.of(
                        "ingress",
                        "egress",
                        "from",
                        "to",
                        "ports",
                        "except",
                        "matchLabels",
                        "matchExpressions",
                        "values")
                .flatMap(name -> spec.findValues(name).stream())
                .anyMatch(value -> value.isContainerNode() && value.isEmpty());
    }

    @Override
    public void validate(Field policy) {
        Field spec = policy.get("spec");
        LabelSelectors.validate(spec.get("podSelector"));
        spec.get("ingress").items().forEach(rule -> validateRule(rule, "from"));
        spec.get("egress").items().forEach(rule -> validateRule(rule, "to"));
        Field types = spec.get("policyTypes");
        if (types.must(types.size() <= 2, "must have at most 2 items").isValid()) {
            types.items().forEach(Field::supported);
        }
    }

    @Override
    public void warn(Field policy) {
        policy.at("spec.ingress").items().forEach(rule -> warnOfPeers(rule.get("from")));
        policy.at("spec.egress").items().forEach(rule -> warnOfPeers(rule.get("to")));
    }

    private static void warnOfPeers(Field peers) {
        for (Field peer : peers.items()) {
            peer.at("ipBlock.cidr").ifSet(AddressWarnings::warnOfCidr);
            peer.at("ipBlock.except").items().forEach(AddressWarnings::warnOfCidr);
        }
    }

    private static void validateRule(Field rule, String peers) {
        rule.get("ports").items().forEach(NetworkPolicies::validatePort);
        rule.get(peers).items().forEach(NetworkPolicies::validatePeer);
    }

    private static void validatePort(Field range) {
        range.get("protocol").supported();
        Field port = range.get("port");
        ContainerPorts.validateNameOrNumber(port);
        Field end = range.get("endPort");
        if (!port.isSet() || port.isText()) {
            end.as(Reason.INVALID).forbidden("unless the port is a number");
        } else if (end.between(1, 65535).isValid() && end.isSet() && end.number() < port.number()) {
            end.invalid("must be at least the port", end, port);
        }
    }

    private static void validatePeer(Field peer) {
        peer.union("podSelector", "namespaceSelector", "ipBlock").atLeastOne();
        for (String selector : List.of("podSelector", "namespaceSelector")) {
            LabelSelectors.validate(peer.get(selector));
            peer.union(selector, "ipBlock").atMostOne(peer);
        }
        peer.get("ipBlock").ifSet(NetworkPolicies::validateIpBlock);
    }

    private static void validateIpBlock(Field block) {
        Field cidr = Addresses.validateCidr(block.get("cidr").required(), List.of());
        Cidr.parse(cidr.text()).ifPresent(whole -> {
            int length = writtenPrefixLength(cidr);
            for (Field except : block.get("except").items()) {
                Addresses.validateCidr(except, List.of());
                Cidr.parse(except.text())
                        .ifPresent(part -> except.must(
                                whole.contains(part.address()) && writtenPrefixLength(except) > length,
                                "must lie within the cidr, and be smaller"));
            }
        });
    }

    /** The server compares these even where one of two IPv4 ranges is written as IPv6. */
    private static int writtenPrefixLength(Field cidr) {
        return Integer.parseInt(cidr.text().substring(cidr.text().indexOf('/') + 1));
    }
}
