package dev.fieldwise.kinds.internal.networking;

import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Union;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What Kubernetes does to an Ingress. */
public final class Ingresses implements Strategy {
    private static final String CLASS_ANNOTATION = "kubernetes.io/ingress.class";

    private static final Format HOST = new Format(
            253,
            "a DNS name in lower case with no port, which may begin with '*.'",
            text -> Names.DNS_SUBDOMAIN.allows(text.startsWith("*.") ? text.substring(2) : text));

    private static final Format PLAIN_PATH = new Format(
            "free of '//', '%2F', and the segments '.' and '..'",
            text -> Stream.of("//", "%2f", "%2F").noneMatch(text::contains)
                    && Stream.of("/./", "/../").noneMatch((text + "/")::contains));

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).columns(Ingresses::columns);
    }

    @Override
    public void validate(Field ingress) {
        Field spec = ingress.get("spec");
        Format serviceName = serviceName(spec);
        spec.union("defaultBackend", "rules").atLeastOne(spec.as(Reason.INVALID));
        spec.get("defaultBackend").ifSet(backend -> validateBackend(backend, serviceName));
        for (Field rule : spec.get("rules").items()) {
            rule.get("host").matches(HOST).matches(IpAddress.NOT_AN_ADDRESS);
            // Older releases did not check the paths of a wildcard host.
            if (!rule.get("host").text().contains("*") || !rule.isKept()) {
                rule.get("http")
                        .ifSet(http ->
                                http.get("paths").required().items().forEach(path -> validatePath(path, serviceName)));
            }
        }
        validateTls(spec.get("tls"));
        validateClass(
                spec.get("ingressClassName"), ingress.at("metadata.annotations").get(CLASS_ANNOTATION));
    }

    @Override
    public void validateStatus(Field ingress) {
        Field points = ingress.at("status.loadBalancer.ingress");
        for (Field point : points.items()) {
            Addresses.validateIp(point.get("ip"), points.old().textsOf("ip"));
            point.get("hostname").matches(Names.DNS_SUBDOMAIN).matches(IpAddress.NOT_AN_ADDRESS);
        }
    }

    @Override
    public void warn(Field ingress) {
        if (ingress.isCreation() && !ingress.at("spec.ingressClassName").isSet()) {
            ingress.at("metadata.annotations")
                    .get("kubernetes.io/ingress.class")
                    .deprecated("this annotation is deprecated; use spec.ingressClassName");
        }
    }

    @Override
    public void warnOfStatus(Field ingress) {
        AddressWarnings.warnOfIpsIn(ingress.at("status.loadBalancer.ingress"));
    }

    /** A Service's name may begin with a digit if the gate is on, or was when the live object got such a name. */
    private static Format serviceName(Field spec) {
        boolean isRelaxed = spec.isOn(FeatureGate.RELAXED_SERVICE_NAME_VALIDATION)
                || spec.old().json().findValues("service").stream()
                        .anyMatch(service -> !Names.DNS_1035_LABEL.allows(Members.text(service, "name")));
        return isRelaxed ? Names.DNS_LABEL : Names.DNS_1035_LABEL;
    }

    private static void validateTls(Field entries) {
        Set<String> oldSecrets = new HashSet<>(entries.old().json().findValuesAsText("secretName"));
        for (Field tls : entries.items()) {
            tls.get("hosts").items().forEach(host -> host.matches(HOST));
            // Ratcheting: older releases stored any name.
            if (!oldSecrets.contains(tls.get("secretName").text())) {
                tls.get("secretName").matches(Names.DNS_SUBDOMAIN);
            }
        }
    }

    private static void validateClass(Field name, Field annotation) {
        name.matches(Names.DNS_SUBDOMAIN);
        if (name.isCreation() && name.isSet()) {
            annotation
                    .causeAt("annotations." + CLASS_ANNOTATION)
                    .must(annotation.is(name.text()), "must agree with spec.ingressClassName");
        }
    }

    private static void validatePath(Field route, Format serviceName) {
        Field type = route.get("pathType").mustBeSet().supported();
        Field path = route.get("path").orZero();
        if (type.is("Exact", "Prefix")) {
            path.must(path.text().startsWith("/"), "must begin with '/'").matches(PLAIN_PATH);
        } else if (type.is("ImplementationSpecific")) {
            path.must(path.isEmpty() || path.text().startsWith("/"), "must begin with '/'");
        }
        if (type.isSet()) {
            validateBackend(route.get("backend"), serviceName);
        }
    }

    private static void validateBackend(Field backend, Format serviceName) {
        Field cause = backend.as(Reason.INVALID);
        if (backend.union("service", "resource").exactlyOne(cause).chosen().size() != 1) {
            return;
        }
        backend.get("resource").ifSet(Ingresses::validateTypedReference);
        backend.get("service").ifSet(service -> {
            service.get("name").required().matches(serviceName);
            Field port = service.get("port");
            Union choice = port.union("name", "number").atLeastOne(backend).atMostOne(cause);
            if (choice.chosen().size() == 1) {
                port.get("name").matches(Names.PORT_NAME);
                port.get("number").between(1, 65535);
            }
        });
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Class", "spec.ingressClassName", Column.NONE),
                Column.of("Hosts", Ingresses::hosts),
                Column.of("Address", row -> Cells.joined(Cells.loadBalancers(row), "")),
                Column.of("Ports", row -> row.size("spec.tls") > 0 ? "80, 443" : "80"),
                Column.AGE);
    }

    /** Once three are shown and a rule follows, the rules without a host count as more too. */
    private static String hosts(Row ingress) {
        List<String> all = ingress.each("spec.rules", rule -> rule.text("host"));
        List<String> shown =
                all.stream().filter(host -> !host.isEmpty()).limit(3).toList();
        boolean hasMore = all.stream()
                        .limit(Math.max(0, all.size() - 1))
                        .filter(host -> !host.isEmpty())
                        .count()
                >= 3;
        return Cells.joined(shown, "*") + (hasMore ? Cells.more(all.size() - 3) : "");
    }

    /** A reference to an object of any kind. */
    static void validateTypedReference(Field reference) {
        reference.get("apiGroup").matches(Names.DNS_SUBDOMAIN);
        reference.get("kind").required().matches(Names.PATH_SEGMENT);
        reference.get("name").required().matches(Names.PATH_SEGMENT);
    }
}
