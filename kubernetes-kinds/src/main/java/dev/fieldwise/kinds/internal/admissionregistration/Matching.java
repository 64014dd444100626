package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for how webhooks, policies and bindings pick the requests that they see. */
final class Matching {
    private Matching() {}

    /** A MatchResources. */
    static void validateResources(Field match) {
        validatePolicyAndSelectors(match);
        for (String list : List.of("resourceRules", "excludeResourceRules")) {
            for (Field rule : match.get(list).items()) {
                validateRule(rule);
                Field names = rule.get("resourceNames").uniqueBy(Field::text, name -> name);
                names.items().forEach(name -> name.matches(Names.PATH_SEGMENT));
            }
        }
    }

    /** A mutating policy has nothing to change in a deletion. */
    static void refuseDeletions(Field match) {
        for (Field rule : match.get("resourceRules").items()) {
            rule.get("operations")
                    .items()
                    .forEach(operation -> operation
                            .causeAt(match, "resourceRules.operations")
                            .oneOf("*", "CONNECT", "CREATE", "UPDATE"));
        }
    }

    /** A selector that was stored before its values were checked may stay as it is. */
    static void validatePolicyAndSelectors(Field match) {
        match.get("matchPolicy").oneOf("Equivalent", "Exact");
        LabelSelectors.validate(match.get("namespaceSelector"));
        LabelSelectors.validate(match.get("objectSelector"));
    }

    static void validateRule(Field rule) {
        for (String name : List.of("operations", "apiGroups", "apiVersions")) {
            requireAlone(rule.get(name).required(), "*");
        }
        rule.get("operations").items().forEach(Field::supported);
        rule.get("apiVersions").items().forEach(Field::required);
        validateResourceList(rule.get("resources").required());
        rule.get("scope").oneOf("Cluster", "Namespaced", "*");
    }

    /** Those of a webhook. */
    static void validateConditions(Field conditions) {
        validateConditions(conditions, false, false);
    }

    /** A stored expression may use what only a newer server has, so it passes unless it loses its {@code params}. */
    static void validateConditions(Field conditions, boolean hasParams, boolean losesParams) {
        conditions.maxItems(64).uniqueBy(condition -> condition.get("name"));
        for (Field condition : conditions.items()) {
            condition.get("name").required().matches(Names.QUALIFIED_NAME);
            Field expression = Expressions.trimmed(condition.get("expression")).required();
            if (losesParams || !condition.get("expression").isKept()) {
                Expressions.checker(expression)
                        .ifPresent(checker -> Expressions.mustCompile(
                                expression,
                                text -> checker.checkMatchCondition(
                                        text, hasParams, Expressions.libraries(expression))));
            }
        }
    }

    /** The server finds an overlap only where the wildcard comes first. */
    private static void validateResourceList(Field resources) {
        requireAlone(resources, "*/*");
        Set<String> earlier = new HashSet<>();
        String lastWhole = "*";
        for (Field resource : resources.items()) {
            String text = resource.required().text();
            int slash = text.indexOf('/');
            if (slash >= 0) {
                resource.must(
                        !earlier.contains(text.substring(0, slash) + "/*")
                                && !earlier.contains("*" + text.substring(slash)),
                        "is already covered by a wildcard in this list");
            } else if (!text.isEmpty()) {
                lastWhole = text;
            }
            earlier.add(text);
        }
        resources.must(!earlier.contains("*") || lastWhole.equals("*"), "may have only subresources beside '*'");
    }

    private static void requireAlone(Field list, String wildcard) {
        list.must(
                list.size() < 2 || !list.texts().contains(wildcard), "may have nothing else beside '" + wildcard + "'");
    }
}
