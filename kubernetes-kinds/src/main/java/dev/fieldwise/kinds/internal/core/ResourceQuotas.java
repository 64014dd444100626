package dev.fieldwise.kinds.internal.core;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Kubernetes does to a ResourceQuota. */
public final class ResourceQuotas implements Strategy {
    private static final List<String> OF_PODS =
            List.of("pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory");

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(ResourceQuotas::columns);
    }

    @Override
    public void validate(Field quota) {
        Field hard = quota.at("spec.hard");
        validateAmounts(hard);
        List<Field> limited = hard.members().stream()
                .filter(entry -> ResourceNames.isStandardForQuota(entry.name()))
                .toList();
        Field scopes = quota.at("spec.scopes");
        validateScopes(
                scopes,
                scopes.items().stream().map(scope -> scope.causeAt(scopes)).toList(),
                limited);
        Field expressions = quota.at("spec.scopeSelector.matchExpressions");
        List<Field> requirements = expressions.items().stream()
                .map(item -> item.causeAt(expressions))
                .toList();
        validateScopes(
                expressions,
                requirements.stream().map(item -> item.get("scopeName")).toList(),
                limited);
        requirements.forEach(ResourceQuotas::validateOperator);
    }

    @Override
    public void validateUpdate(Field quota) {
        Field scopes = quota.at("spec.scopes");
        if (!Set.copyOf(scopes.texts()).equals(Set.copyOf(scopes.old().texts()))) {
            scopes.immutable();
        }
    }

    @Override
    public void validateStatus(Field quota) {
        validateAmounts(quota.at("status.hard"));
        validateAmounts(quota.at("status.used"));
    }

    private static void validateAmounts(Field amounts) {
        for (Field entry : amounts.members()) {
            entry.key().matches(ResourceNames.OF_QUOTA);
            ResourceNames.validateAmount(entry);
        }
    }

    private static void validateScopes(Field list, List<Field> scopes, List<Field> limited) {
        Map<String, Field> byName = new LinkedHashMap<>();
        for (Field scope : scopes) {
            scope.as(Reason.INVALID).supported();
            byName.putIfAbsent(scope.text(), scope);
        }
        byName.values().forEach(scope -> validateResources(scope.causeAt(list), limited));
        for (String name : List.of("BestEffort", "Terminating")) {
            Field scope = byName.get(name);
            Field opposite = byName.get("Not" + name);
            if (scope != null && opposite != null) {
                list.invalid(name + " and Not" + name + " exclude each other", scope, opposite);
            }
        }
    }

    /** A scope picks pods or claims, and so the quota can limit only what those use. */
    private static void validateResources(Field scope, List<Field> limited) {
        List<String> allowed = switch (scope.text()) {
            case "BestEffort" -> List.of("pods");
            case "NotBestEffort", "Terminating", "NotTerminating", "PriorityClass", "CrossNamespacePodAffinity" ->
                OF_PODS;
            case "VolumeAttributesClass" -> List.of("persistentvolumeclaims", "requests.storage");
            default -> List.of();
        };
        if (!allowed.isEmpty()) {
            limited.stream()
                    .filter(entry -> !allowed.contains(entry.name()))
                    .findFirst()
                    .ifPresent(entry -> scope.invalid(
                            "of the standard resources, this scope can limit only " + String.join(", ", allowed),
                            scope,
                            entry));
        }
    }

    private static void validateOperator(Field requirement) {
        Field operator = requirement.get("operator").as(Reason.INVALID).supported();
        Field values = requirement.get("values");
        if (requirement
                .get("scopeName")
                .is("BestEffort", "NotBestEffort", "Terminating", "NotTerminating", "CrossNamespacePodAffinity")) {
            operator.must(operator.is("Exists"), "must be Exists for this scope");
        }
        if (operator.is("In", "NotIn")) {
            values.required();
        } else if (operator.is("Exists", "DoesNotExist")) {
            values.must(values.isEmpty(), "may not be set when the operator is Exists or DoesNotExist");
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of("Request", row -> usage(row, false)),
                Column.of("Limit", row -> usage(row, true)),
                Column.AGE);
    }

    private static String usage(Row quota, boolean ofLimits) {
        Map<String, String> used = quota.map("status.used");
        return quota.map("status.hard").entrySet().stream()
                .filter(hard -> hard.getKey().startsWith("limits.") == ofLimits)
                .map(hard -> hard.getKey() + ": " + used.getOrDefault(hard.getKey(), "0") + "/" + hard.getValue())
                .collect(joining(", "));
    }
}
