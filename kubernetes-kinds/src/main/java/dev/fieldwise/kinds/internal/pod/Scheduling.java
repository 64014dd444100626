package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.common.NodeSelectors;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import dev.fieldwise.model.internal.rules.Labels;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The validation of the fields that say where and when a pod may run. */
public final class Scheduling {
    static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
    static final String PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

    private static final Format INTEGER = new Format(
            "an integer of 64 bits, with no '+' and no leading zero",
            text -> text.matches("0|-?[1-9]\\d{0,18}") && new BigInteger(text).bitLength() < Long.SIZE);

    private Scheduling() {}

    static void validate(Field spec) {
        Labels.validate(spec.get("nodeSelector"));
        validateTolerations(spec.get("tolerations"));
        spec.get("preemptionPolicy").ifSet(Field::required).supported();
        spec.get("affinity").ifSet(affinity -> {
            validateNodeAffinity(affinity.get("nodeAffinity"));
            validatePodAffinity(affinity.get("podAffinity"));
            validatePodAffinity(affinity.get("podAntiAffinity"));
        });
        validateSpread(spec.get("topologySpreadConstraints"));
        Field gates =
                spec.get("schedulingGates").uniqueBy(gate -> gate.get("name").causeAt(gate));
        gates.items().forEach(gate -> gate.get("name").causeAt(gate).matches(Names.QUALIFIED_NAME));
    }

    private static void validateNodeAffinity(Field affinity) {
        NodeSelectors.validate(affinity.get(REQUIRED));
        for (Field preferred : affinity.get(PREFERRED).items()) {
            preferred.get("weight").between(1, 100);
            NodeSelectors.validateTerm(preferred.get("preference"), false);
        }
    }

    private static void validatePodAffinity(Field affinity) {
        affinity.get(REQUIRED).items().forEach(Scheduling::validateTerm);
        for (Field preferred : affinity.get(PREFERRED).items()) {
            preferred.get("weight").between(1, 100);
            validateTerm(preferred.get("podAffinityTerm"));
        }
    }

    private static void validateTerm(Field term) {
        LabelSelectors.validate(term.get("labelSelector"));
        LabelSelectors.validate(term.get("namespaceSelector"));
        term.get("namespaces")
                .items()
                .forEach(name -> name.causeAt(term, "namespace").matches(Names.DNS_LABEL));
        term.get("topologyKey").required().matches(Names.QUALIFIED_NAME);
        validateLabelKeys(term, "matchLabelKeys");
        validateLabelKeys(term, "mismatchLabelKeys");
        Set<String> mismatched = Set.copyOf(term.get("mismatchLabelKeys").texts());
        term.get("matchLabelKeys")
                .items()
                .forEach(key ->
                        key.must(!mismatched.contains(key.text()), "may not be among the mismatchLabelKeys too"));
    }

    private static void validateSpread(Field constraints) {
        Map<List<String>, Field> seen = new HashMap<>();
        for (Field constraint : constraints.items()) {
            constraint.get("maxSkew").positive();
            Field key = constraint.get("topologyKey").required();
            Field action = constraint.get("whenUnsatisfiable").supported();
            Field first = seen.put(List.of(key.text(), action.text()), constraint);
            if (first != null) {
                constraint
                        .causeAt(first, "{topologyKey, whenUnsatisfiable}")
                        .report(
                                Reason.DUPLICATE,
                                "another constraint has this topologyKey and whenUnsatisfiable",
                                first,
                                constraint);
            }
            constraint
                    .get("minDomains")
                    .positive()
                    .must(action.is("DoNotSchedule"), "may be set only with DoNotSchedule");
            constraint.get("nodeAffinityPolicy").supported();
            constraint.get("nodeTaintsPolicy").supported();
            constraint.get("labelSelector").ratchet(LabelSelectors::validate);
            if (constraint.isOn(FeatureGate.MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD_SELECTOR_MERGE)) {
                validateLabelKeys(constraint, "matchLabelKeys");
            } else if (!constraint.isKept()) {
                validateUnmergedKeys(constraint.get("matchLabelKeys"), constraint.get("labelSelector"));
            }
        }
    }

    /** Where a Pod's own labels are not added to the selector, a key may be in only one of the two. */
    private static void validateUnmergedKeys(Field keys, Field selector) {
        if (!selector.isSet()) {
            keys.forbidden("without a labelSelector");
        }
        for (Field key : keys.items()) {
            key.matches(Names.QUALIFIED_NAME)
                    .must(
                            !selector.get("matchLabels").get(key.text()).isSet()
                                    && !selector.get("matchExpressions")
                                            .textsOf("key")
                                            .contains(key.text()),
                            "may not be in the labelSelector too");
        }
    }

    private static void validateLabelKeys(Field term, String name) {
        Field keys = term.get(name);
        Field selector = term.get("labelSelector");
        if (!selector.isSet()) {
            keys.forbidden("without a labelSelector");
            return;
        }
        keys.items().forEach(key -> key.matches(Names.QUALIFIED_NAME));
        if (name.equals("matchLabelKeys") && keys.isSet() && !term.isKept()) {
            validateKeysAreNotSelectedTwice(term, keys, selector);
        }
    }

    /** A Pod's own labels have been added to the selector by now, so a key that was in it before is there twice. */
    private static void validateKeysAreNotSelectedTwice(Field term, Field keys, Field selector) {
        Set<String> selected = new HashSet<>();
        Set<String> twice = new HashSet<>();
        selector.get("matchLabels").members().forEach(label -> selected.add(label.name()));
        for (Field expression : selector.get("matchExpressions").items()) {
            if (!selected.add(expression.get("key").text())) {
                twice.add(expression.get("key").text());
            }
        }
        List<Field> items = keys.items();
        for (int index = 0; index < items.size(); index++) {
            Field key = items.get(index);
            if (keys.texts().lastIndexOf(key.text()) == index && twice.contains(key.text())) {
                key.causeAt(term, "[" + index + "]").invalid("may not be in the labelSelector too");
            }
        }
    }

    public static void validateTolerations(Field tolerations) {
        for (Field toleration : tolerations.items()) {
            Field operator = toleration.get("operator").supported();
            Field effect = toleration.get("effect").supported();
            if (!toleration.get("key").matches(Names.QUALIFIED_NAME).isSet() && !operator.is("Exists")) {
                toleration.get("operator").invalid("must be Exists when there is no key");
            }
            if (toleration.get("tolerationSeconds").isSet() && !effect.is("NoExecute")) {
                toleration.get("effect").invalid("must be NoExecute when tolerationSeconds is set");
            }
            Field value = toleration.get("value").causeAt(operator);
            if (operator.is("Exists")) {
                value.as(Reason.INVALID).forbidden("when the operator is Exists");
            } else if (operator.is("", "Equal")) {
                value.matches(Names.LABEL_VALUE);
            } else if (operator.is("Gt", "Lt") && operator.isValid()) {
                validateComparison(toleration, tolerations);
            }
        }
    }

    private static void validateComparison(Field toleration, Field tolerations) {
        FeatureGate gate = FeatureGate.TAINT_TOLERATION_COMPARISON_OPERATORS;
        if (gate.isSwitchedOff(toleration.features())
                && tolerations.old().items().stream()
                        .noneMatch(old -> old.get("operator").is("Gt", "Lt"))) {
            toleration
                    .get("operator")
                    .report(
                            Reason.NOT_SUPPORTED,
                            "must be Equal or Exists, since the feature gate " + gate + " is off");
        } else {
            toleration.get("value").orZero().matches(INTEGER);
        }
    }
}
