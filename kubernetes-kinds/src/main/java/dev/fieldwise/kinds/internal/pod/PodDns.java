package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The validation of how a pod is named, and of how it resolves names. */
final class PodDns {
    private static final String LABEL = "_?[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?";
    private static final int SEARCH_CHARACTERS = 2048;

    private static final Format SEARCH_DOMAIN = Format.pattern(
            254,
            "a DNS name, which may have '_' in it and '.' at its end",
            "\\.|" + LABEL + "(?:\\." + LABEL + ")*\\.?");

    private static final Format STRICT_SEARCH_DOMAIN = new Format(
            "a DNS name, which may have '.' at its end",
            name -> Names.DNS_SUBDOMAIN.allows(name.endsWith(".") ? name.substring(0, name.length() - 1) : name));

    private PodDns() {}

    static void validate(Field spec, PodContext pod) {
        if (pod.use() != PodContext.Use.STATEFUL_TEMPLATE) {
            spec.get("hostname").matches(Names.DNS_LABEL);
            spec.get("subdomain").matches(Names.DNS_LABEL);
        }
        spec.get("hostnameOverride").ifSet(name -> validateOverride(name, spec));
        for (Field alias : spec.get("hostAliases").items()) {
            Addresses.validateIp(alias.get("ip").orZero());
            alias.get("hostnames").items().forEach(name -> name.matches(Names.DNS_SUBDOMAIN));
        }
        Field config = spec.get("dnsConfig");
        boolean isOnlySource = spec.get("dnsPolicy").supported().is("None");
        if (!isOnlySource
                || (config.mustBeSet().isValid()
                        && config.get("nameservers").required().isValid())) {
            config.ifSet(PodDns::validateConfig);
        }
    }

    private static void validateOverride(Field name, Field spec) {
        if (spec.get("setHostnameAsFQDN").isTrue() || spec.get("hostNetwork").isTrue()) {
            name.forbidden("when setHostnameAsFQDN or hostNetwork is true");
        }
        name.maxLength(64).matches(Names.DNS_SUBDOMAIN);
    }

    private static void validateConfig(Field config) {
        config.get("nameservers").as(Reason.INVALID).maxItems(3).items().forEach(Addresses::validateIp);
        Field searches = config.get("searches").as(Reason.INVALID).maxItems(32);
        searches.must(
                String.join(" ", searches.texts()).length() <= SEARCH_CHARACTERS,
                "must have at most " + SEARCH_CHARACTERS + " characters in all");
        boolean isRelaxed = config.isOn(FeatureGate.RELAXED_DNS_SEARCH_VALIDATION)
                || !searches.old().texts().stream().allMatch(STRICT_SEARCH_DOMAIN::allows);
        searches.items().forEach(domain -> domain.matches(isRelaxed ? SEARCH_DOMAIN : STRICT_SEARCH_DOMAIN));
        config.get("options")
                .items()
                .forEach(option -> option.get("name").causeAt(option).required());
    }
}
