package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.types.Quantity;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The validation of requests and limits, of a container or of a whole pod. */
public final class ResourceRequirements {
    private static final String HUGE_PAGES = "hugepages-";

    private static final Format OF_POD = new Format(
            "cpu, memory or hugepages-<size>",
            name -> name.equals("cpu") || name.equals("memory") || ResourceNames.isHugePages(name));

    private static final Format COMPUTE = new Format("cpu or memory", PodDefaults.COMPUTE::contains);

    /** Before, a whole pod had only cpu and memory. */
    static final Feature HUGE_PAGES_OF_POD = Feature.since(33);

    /** Before, a Windows pod could have resources of its own. */
    private static final Feature NONE_IN_WINDOWS_PODS = Feature.since(34);

    /** Before, a request that the pod lacked counted as 0, and its limit of huge pages could be below the containers' sum. */
    private static final Feature PARTIAL_REQUESTS = Feature.since(34);

    private ResourceRequirements() {}

    static void validateOfContainer(Field resources, PodContext pod) {
        validate(resources, name -> name.matches(ResourceNames.OF_CONTAINER));
        Field claims = resources.get("claims");
        claims.uniqueBy(claim -> claim.get("name").isEmpty() ? null : claim.json(), claim -> claim);
        Set<String> whole = new HashSet<>();
        Set<String> inPart = new HashSet<>();
        for (Field claim : claims.items()) {
            Field name = claim.get("name").causeAt(claim).required();
            Field request = claim.get("request");
            (request.isSet() ? inPart : whole).add(name.text());
            if (name.isValid() && whole.contains(name.text()) && inPart.contains(name.text())) {
                claim.report(Reason.DUPLICATE, "a claim is used either whole or by its requests");
            } else {
                request.matches(Names.DNS_LABEL);
            }
            name.as(Reason.NOT_FOUND)
                    .must(pod.resourceClaims().contains(name.text()), "spec.resourceClaims has none of this name");
        }
    }

    /** The server checks the amounts as if they were the limits of a container whose resources are the holder. */
    public static void validateOverhead(Field amounts, Field holder) {
        List<Field> limits = amounts.causeAt(holder, "limits").members();
        limits.forEach(limit -> validateEntry(limit, name -> name.matches(ResourceNames.OF_CONTAINER)));
        validateHugePagesAreNotAlone(amounts.causeAt(holder), limits);
    }

    static void validateOfPod(Field spec) {
        spec.get("overhead").ifSet(overhead -> validateOverhead(overhead, overhead));
        Field resources = spec.get("resources");
        if (!resources.isSet()) {
            return;
        }
        if (spec.isOn(NONE_IN_WINDOWS_PODS) && spec.at("os.name").is("windows")) {
            resources.forbidden("in a Windows pod");
            return;
        }
        resources.get("claims").orAsGiven().forbidden("for a whole pod");
        validate(
                resources,
                name -> name.as(ResourceNames.ANY.allows(name.text()) ? Reason.NOT_SUPPORTED : Reason.INVALID)
                        .matches(spec.isOn(HUGE_PAGES_OF_POD) ? OF_POD : COMPUTE));
        validateHoldsContainers(resources, spec);
    }

    private static void validateHoldsContainers(Field resources, Field spec) {
        if (spec.isOn(PARTIAL_REQUESTS)) {
            resources.get("requests").members().forEach(request -> coverPeak(request, spec, "requests"));
            resources.get("limits").members().stream()
                    .filter(limit -> ResourceNames.isHugePages(limit.name()))
                    .forEach(limit -> coverPeak(limit, spec, "limits"));
        } else {
            Containers.of(spec).stream()
                    .flatMap(container -> container.at("resources.requests").members().stream())
                    .map(Field::name)
                    .distinct()
                    .map(resources.get("requests")::get)
                    .forEach(request -> coverPeak(
                            request.isSet() ? request : request.withJson(TextNode.valueOf("0")), spec, "requests"));
        }
        List<Field> containers = spec.get("containers").items();
        for (int index = 0; index < containers.size(); index++) {
            for (Field own : containers.get(index).at("resources.limits").members()) {
                Field whole = resources.get("limits").get(own.name());
                own.causeAt(resources, "containers[" + index + "][" + own.name() + "].limits")
                        .must(
                                !whole.isSet() || own.amount().compareTo(whole.amount()) <= 0,
                                "must be at most the pod's limit");
            }
        }
    }

    private static void coverPeak(Field amount, Field spec, String list) {
        ResourceLists.peak(spec.json(), list, amount.name())
                .ifPresent(peak -> amount.must(
                        amount.amount().compareTo(peak.value()) >= 0,
                        "must be at least the sum of the containers' " + list));
    }

    private static void validate(Field resources, Consumer<Field> nameRule) {
        Field limits = resources.get("limits");
        Field requests = resources.get("requests");
        List<Field> entries = new ArrayList<>(limits.members());
        entries.addAll(requests.members());
        entries.forEach(entry -> validateEntry(entry, nameRule));
        for (Field request : requests.members()) {
            Field limit = limits.get(request.name());
            boolean isExact = !ResourceNames.allowsOvercommit(request.name());
            if (!limit.isSet()) {
                if (isExact) {
                    limit.causeAt(limits)
                            .report(Reason.REQUIRED, "a resource that cannot be overcommitted needs a limit", request);
                }
                continue;
            }
            int excess = request.amount().compareTo(limit.amount());
            if (isExact ? excess != 0 : excess > 0) {
                request.causeAt(requests)
                        .invalid(isExact ? "must equal the limit" : "must be at most the limit", request, limit);
            }
        }
        validateHugePagesAreNotAlone(resources, entries);
    }

    private static void validateEntry(Field entry, Consumer<Field> nameRule) {
        nameRule.accept(entry.key());
        ResourceNames.validateAmount(entry);
        if (ResourceNames.isHugePages(entry.name()) && !entry.isKept()) {
            entry.must(isWholePages(entry), "must be a multiple of the page size in its name");
        }
    }

    private static boolean isWholePages(Field entry) {
        try {
            BigDecimal page =
                    Quantity.parse(entry.name().substring(HUGE_PAGES.length())).value();
            BigDecimal bytes = entry.amount().setScale(0, RoundingMode.UP);
            return page.signum() > 0
                    && page.stripTrailingZeros().scale() <= 0
                    && bytes.remainder(page).signum() == 0;
        } catch (IllegalArgumentException noSize) {
            return false;
        }
    }

    private static void validateHugePagesAreNotAlone(Field resources, List<Field> entries) {
        if (entries.stream().anyMatch(entry -> ResourceNames.isHugePages(entry.name()))
                && entries.stream().noneMatch(entry -> PodDefaults.COMPUTE.contains(entry.name()))) {
            resources.report(Reason.FORBIDDEN, "huge pages need cpu or memory beside them");
        }
    }
}
