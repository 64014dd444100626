package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The spec of a ResourceClaim, which a ResourceClaimTemplate has too. */
final class ResourceClaimSpecs {
    /** Before, a claim kept its tolerations and distinctAttribute even with their gates off. */
    private static final Feature DROPS_ALL_DISABLED = Feature.since(35);

    private static final String ADMIN_LABEL = "resource.kubernetes.io/admin-access";

    private ResourceClaimSpecs() {}

    static void fillDefaults(Draft spec) {
        boolean isFlat = !spec.features().has(BetaVersions.HAS_SECOND_BETA);
        for (String path : isFlat
                ? List.of("devices.requests")
                : List.of("devices.requests.exactly", "devices.requests.firstAvailable")) {
            spec.each(path).forEach(request -> request.fillIf(request.is("allocationMode", "ExactCount"), "count"));
        }
    }

    /** The spec is at this path of the object. A template has no status, in which some of these features have fields too. */
    static void dropDisabledFields(DisabledFields object, String spec) {
        String devices = spec + ".devices.";
        String results = ResourceClaims.RESULTS;
        boolean dropsAll = object.features().has(DROPS_ALL_DISABLED);
        object.drop(FeatureGate.DRA_PRIORITIZED_LIST, devices + "requests.firstAvailable");
        object.drop(FeatureGate.DRA_ADMIN_ACCESS, inRequests(devices, "adminAccess", results + "adminAccess"));
        object.drop(
                FeatureGate.DRA_DERIVED_ATTRIBUTES,
                inRequests(devices, "derivedAttributes", devices + "derivedAttributes"));
        List<String> ofCapacity = inRequests(
                devices, "capacity", results + "shareID", results + "consumedCapacity", "status.devices.shareID");
        if (dropsAll) {
            object.drop(FeatureGate.DRA_DEVICE_TAINTS, inRequests(devices, "tolerations"));
            ofCapacity.add(devices + "constraints.distinctAttribute");
        }
        object.drop(FeatureGate.DRA_CONSUMABLE_CAPACITY, ofCapacity);
    }

    /** The paths to a field of every request, in any version, and then the others. */
    private static List<String> inRequests(String devices, String field, String... others) {
        List<String> paths = new ArrayList<>();
        for (String request : List.of("requests.exactly.", "requests.firstAvailable.", "requests.")) {
            paths.add(devices + request + field);
        }
        paths.addAll(List.of(others));
        return paths;
    }

    static void validate(Field spec) {
        Field requests = spec.at("devices.requests").maxItems(32).uniqueBy(request -> request.get("name"));
        requests.items().forEach(ResourceClaimSpecs::validateRequest);
        Set<String> names = requestNames(spec);
        for (Field constraint : spec.at("devices.constraints").maxItems(32).items()) {
            validateReferences(constraint.get("requests"), names);
            validateConstraint(constraint);
        }
        for (Field configuration : spec.at("devices.config").maxItems(32).items()) {
            validateReferences(configuration.get("requests"), names);
            DeviceSettings.validateConfiguration(configuration);
        }
    }

    /** All that can be referred to: {@code request} and {@code request/subrequest}. */
    static Set<String> requestNames(Field spec) {
        Set<String> names = new HashSet<>();
        for (Field request : spec.at("devices.requests").items()) {
            String name = request.get("name").text();
            names.add(name);
            // A name that is too long is refused, and is not worth copying for each subrequest.
            if (name.length() <= Names.DNS_LABEL.longest()) {
                request.get("firstAvailable")
                        .items()
                        .forEach(option ->
                                names.add(name + "/" + option.get("name").text()));
            }
        }
        return names;
    }

    static void validateReferences(Field references, Set<String> names) {
        references.maxItems(32).unique().items().forEach(reference -> validateReference(reference, names));
    }

    static void validateReference(Field reference, Set<String> names) {
        reference.must(
                names.contains(reference.text()),
                "must name a request of this claim, or a request, '/' and its subrequest");
    }

    private static void validateRequest(Field request) {
        request.get("name").matches(Names.DNS_LABEL);
        Field exactly = BetaVersions.exactly(request);
        Field options = request.get("firstAvailable");
        if (exactly.isSet() && options.isSet()) {
            request.invalid("only one of exactly and firstAvailable may be set", exactly, options);
        } else if (exactly.isSet()) {
            validateDemand(exactly);
        } else {
            request.union("exactly", "firstAvailable").atLeastOne();
            for (Field option :
                    options.maxItems(8).uniqueBy(item -> item.get("name")).items()) {
                option.get("name").matches(Names.DNS_LABEL);
                validateDemand(option);
            }
        }
    }

    /** What an exact request and a subrequest have in common. */
    private static void validateDemand(Field demand) {
        demand.get("deviceClassName").required().matches(Names.DNS_SUBDOMAIN);
        DeviceSettings.validateSelectors(demand.get("selectors"));
        Field mode = demand.get("allocationMode").oneOf("ExactCount", "All");
        if (mode.is("All")) {
            demand.get("count").as(Reason.INVALID).forbidden("when the allocationMode is All");
        } else if (mode.is("ExactCount")) {
            demand.get("count").positive();
        }
        demand.get("tolerations").items().forEach(ResourceClaimSpecs::validateToleration);
    }

    private static void validateToleration(Field toleration) {
        toleration.get("key").matches(Names.QUALIFIED_NAME);
        toleration.get("effect").supported();
        Field operator = toleration.get("operator").supported();
        if (operator.is("Exists")) {
            toleration.get("value").as(Reason.INVALID).forbidden("when the operator is Exists");
        } else if (operator.is("Equal")) {
            toleration.get("value").matches(Names.LABEL_VALUE);
        }
    }

    /** Of a constraint that has both attributes, the server checks only the first. */
    private static void validateConstraint(Field constraint) {
        Field cause =
                constraint.isOn(FeatureGate.DRA_CONSUMABLE_CAPACITY) ? constraint : constraint.get("matchAttribute");
        constraint.union("matchAttribute", "distinctAttribute").atLeastOne(cause).chosen().stream()
                .limit(1)
                .forEach(DeviceSettings::validateFullyQualified);
    }

    /** A claim may ask for {@code adminAccess} only where its namespace's label allows it. The spec is immutable, so only a creation is checked. */
    static void validateAdminAccess(Field object, Field spec, ClusterView cluster) {
        if (!object.isCreation()) {
            return;
        }
        List<Field> requests = spec.at("devices.requests").items();
        for (int index = 0; index < requests.size(); index++) {
            // In v1beta1 there is no "exactly".
            Field request = requests.get(index);
            Field asked = request.json().has("exactly") ? request.get("exactly") : request;
            if (asked.json().path("adminAccess").asBoolean()) {
                requireAdminLabel(
                        asked.get("adminAccess").causeAt(object, "spec.devices.requests[" + index + "].adminAccess"),
                        object.at("metadata.namespace").text(),
                        cluster);
                return;
            }
        }
    }

    private static void requireAdminLabel(Field adminAccess, String namespace, ClusterView cluster) {
        String condition = "unless the namespace has the label " + ADMIN_LABEL + "=true";
        Lookup<JsonNode> lookup = cluster.get("v1", "Namespace", "", namespace);
        if (lookup instanceof ClusterView.Unknown) {
            adminAccess.remark(Code.DEPENDS_ON_CLUSTER, "adminAccess is refused " + condition);
        } else if (!(lookup instanceof ClusterView.Found<JsonNode> found
                && found.value()
                        .at("/metadata/labels")
                        .path(ADMIN_LABEL)
                        .asText()
                        .equals("true"))) {
            adminAccess.forbidden(condition);
        }
    }
}
