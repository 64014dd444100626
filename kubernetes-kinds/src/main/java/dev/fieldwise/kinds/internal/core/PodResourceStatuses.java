package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;

/** The validation of what a Pod's status says of its resource claims and devices. */
final class PodResourceStatuses {
    /** Before, the cause for a bad resourceClaimName was the name beside it. */
    private static final Feature CLAIM_NAME_IS_THE_CAUSE = Feature.since(36);

    private PodResourceStatuses() {}

    static void validate(Field status, Field spec) {
        validateClaims(status.get("resourceClaimStatuses"), spec.get("resourceClaims"));
        status.get("extendedResourceClaimStatus").ifSet(claim -> validateExtendedClaim(claim, spec));
        validateHealth(status.get("containerStatuses"), spec.get("containers"));
        validateHealth(status.get("initContainerStatuses"), spec.get("initContainers"));
        for (Field container : status.get("ephemeralContainerStatuses").items()) {
            container.get("allocatedResourcesStatus").forbidden("for an ephemeral container");
        }
    }

    private static void validateClaims(Field statuses, Field claims) {
        Set<String> names = Set.copyOf(claims.textsOf("name"));
        statuses.uniqueBy(claim -> claim.get("name"));
        for (Field claim : statuses.items()) {
            Field name = claim.get("name");
            name.must(names.contains(name.text()), "spec.resourceClaims has none of this name");
            Field reference = claim.get("resourceClaimName");
            (claim.isOn(CLAIM_NAME_IS_THE_CAUSE) ? reference : reference.causeAt(name)).matches(Names.DNS_SUBDOMAIN);
        }
    }

    private static void validateExtendedClaim(Field claim, Field spec) {
        claim.get("resourceClaimName").matches(Names.DNS_SUBDOMAIN);
        Field mappings = claim.get("requestMappings").required();
        mappings.uniqueBy(
                mapping -> List.of(
                        mapping.get("containerName").text(),
                        mapping.get("resourceName").text()),
                mapping -> mapping.get("containerName"));
        for (Field mapping : mappings.items()) {
            Field name = mapping.get("containerName");
            Field resource = mapping.get("resourceName");
            PodStatuses.named(name.text(), spec.get("containers"))
                    .or(() -> PodStatuses.named(name.text(), spec.get("initContainers")))
                    .ifPresentOrElse(
                            container -> resource.must(
                                    requests(container, resource.text()), "the container does not request this"),
                            () -> name.invalid("the pod has no container of this name"));
            mapping.get("requestName").causeAt(claim, "requestName").matches(Names.DNS_LABEL);
        }
    }

    private static void validateHealth(Field statuses, Field containers) {
        for (Field status : statuses.items()) {
            for (Field allocated : status.get("allocatedResourcesStatus").items()) {
                Field name = allocated.get("name");
                PodStatuses.named(status.get("name").text(), containers)
                        .ifPresent(
                                container -> name.must(
                                        requests(container, name.text()) || claims(container, name.text()),
                                        "must be a resource that the container requests, or claim:<name> of one of its claims"));
                Field devices = allocated
                        .get("resources")
                        .uniqueBy(device -> device.get("resourceID").json(), device -> device.get("resourceID"));
                devices.items()
                        .forEach(device -> device.get("health").orZero().oneOf("Healthy", "Unhealthy", "Unknown"));
            }
        }
    }

    private static boolean requests(Field container, String resource) {
        return container.at("resources.requests").get(resource).isSet();
    }

    private static boolean claims(Field container, String name) {
        return container.at("resources.claims").items().stream()
                .anyMatch(claim -> name.equals("claim:" + claim.get("name").text()
                        + (claim.get("request").isSet()
                                ? "/" + claim.get("request").text()
                                : "")));
    }
}
