package dev.fieldwise.admission.internal.limits;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The minimums, maximums and ratios in one item of a LimitRange. What breaks them is added to the faults. */
record Bounds(String range, JsonNode item, List<AdmissionRequest.Fault> faults) {
    /** The requests or the limits of something. */
    private record Amounts(String noun, Map<String, Quantity> byResource, Function<String, JsonPointer> place) {
        static Amounts in(String pointer, JsonNode resources, String noun) {
            return new Amounts(
                    noun,
                    ResourceLists.parse(resources.path(noun + "s")),
                    JsonPointer.compile(pointer + "/" + noun + "s")::appendProperty);
        }

        static Amounts ofPod(JsonNode spec, String noun) {
            return new Amounts(noun, ResourceLists.ofPod(spec, noun + "s"), resource -> JsonPointer.compile("/spec"));
        }

        /** The server compares in whole thousandths. */
        Optional<Quantity> of(String resource) {
            return Optional.ofNullable(byResource.get(resource)).map(Quantity::inWholeMillis);
        }
    }

    void check(String pointer, JsonNode resources) {
        check(Amounts.in(pointer, resources, "request"), Amounts.in(pointer, resources, "limit"));
    }

    void checkPod(JsonNode spec) {
        check(Amounts.ofPod(spec, "request"), Amounts.ofPod(spec, "limit"));
    }

    /** A claim's limits mean nothing. */
    void checkClaim(JsonNode spec) {
        Amounts requests = Amounts.in("/spec/resources", spec.path("resources"), "request");
        checkBound("min", requests, requests);
        checkBound("max", requests, requests);
    }

    private void check(Amounts requests, Amounts limits) {
        checkBound("min", requests, limits);
        checkBound("max", limits, requests);
        ResourceLists.parse(item.path("maxLimitRequestRatio")).forEach((resource, ratio) -> {
            String rule = "allows a limit of at most " + ratio + " times the request of " + resource;
            double request = thousandths(requests.of(resource));
            double limit = thousandths(limits.of(resource));
            if (request == 0 || limit == 0) {
                Amounts lacking = request == 0 ? requests : limits;
                fault(lacking, resource, rule, "there is no " + lacking.noun);
            } else if (limit / request * 1000 > thousandths(Optional.of(ratio.inWholeMillis()))) {
                fault(
                        limits,
                        resource,
                        rule,
                        "they are " + limits.byResource.get(resource) + " and " + requests.byResource.get(resource));
            }
        });
    }

    private void checkBound(String end, Amounts required, Amounts optional) {
        boolean isMinimum = end.equals("min");
        ResourceLists.parse(item.path(end)).forEach((resource, exact) -> {
            Quantity bound = exact.inWholeMillis();
            String rule = (isMinimum ? "requires at least " : "allows at most ") + bound + " of " + resource;
            if (required.of(resource).isEmpty()) {
                fault(required, resource, rule, "there is no " + required.noun);
                return;
            }
            for (Amounts amounts : List.of(required, optional)) {
                Optional<Quantity> beyond = amounts.of(resource)
                        .filter(amount -> isMinimum ? bound.exceeds(amount) : amount.exceeds(bound));
                if (beyond.isPresent()) {
                    fault(amounts, resource, rule, "the " + amounts.noun + " is " + beyond.get());
                    return;
                }
            }
        });
    }

    private static double thousandths(Optional<Quantity> amount) {
        return amount.map(known -> known.value().movePointRight(3).doubleValue())
                .orElse(0.0);
    }

    private void fault(Amounts amounts, String resource, String rule, String fact) {
        faults.add(new AdmissionRequest.Fault(
                amounts.place.apply(resource),
                "the LimitRange " + range + " " + rule + " for each " + Members.text(item, "type") + ", and " + fact));
    }
}
