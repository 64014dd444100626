package dev.fieldwise.kinds.internal.flowcontrol;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.net.URL;
import java.util.List;

/** What Kubernetes does to a FlowSchema. */
public final class FlowSchemas implements Strategy {
    private static final List<String> VERBS =
            List.of("get", "list", "watch", "create", "update", "patch", "delete", "deletecollection", "proxy");

    private static final Format URL = new Format(
            "a path that begins with '/', has no space and no '//', and has '*' only as its whole last segment",
            url -> url.startsWith("/")
                    && !url.contains(" ")
                    && !url.contains("//")
                    && url.indexOf('*') == (url.endsWith("/*") ? url.length() - 1 : -1));
    /** These, and the two rules at the end, hold for a PriorityLevelConfiguration too. */
    static final Traits TRAITS = Traits.of(Trait.GENERATIONS).withMetadataFixedThroughStatus();

    /** The names of the two objects of each kind that every cluster has. */
    static final String EXEMPT = "exempt";

    static final String CATCH_ALL = "catch-all";

    @Override
    public Traits traits() {
        return TRAITS.columns(FlowSchemas::columns);
    }

    @Override
    public void validate(Field schema) {
        Field name = schema.at("metadata.name");
        Field spec = schema.get("spec");
        Field precedence = spec.get("matchingPrecedence").between(name.is(EXEMPT) ? 1 : 2, 10_000);
        spec.at("distinguisherMethod.type").oneOf("ByUser", "ByNamespace");
        Field level = spec.at("priorityLevelConfiguration.name").required().matches(Names.DNS_SUBDOMAIN);
        spec.get("rules").items().forEach(FlowSchemas::validateRule);
        if (name.is(EXEMPT, CATCH_ALL)) {
            requireMandatorySpec(
                    spec,
                    level.is(name.text()) && precedence.number() == (name.is(EXEMPT) ? 1 : 10_000) && !spec.changed());
        }
    }

    @Override
    public void validateStatus(Field schema) {
        validateConditions(schema.at("status.conditions"));
    }

    private static void validateRule(Field rule) {
        rule.get("subjects").required().items().forEach(FlowSchemas::validateSubject);
        rule.union("resourceRules", "nonResourceRules").atLeastOne();
        for (Field resources : rule.get("resourceRules").items()) {
            validateVerbs(resources.get("verbs"));
            namedIn(resources.get("apiGroups").required());
            namedIn(resources.get("resources").required());
            Field namespaces = resources.get("namespaces");
            if (!resources.get("clusterScope").isTrue()) {
                namespaces.required();
            }
            namedIn(namespaces).forEach(namespace -> namespace.matches(Names.DNS_LABEL));
        }
        for (Field urls : rule.get("nonResourceRules").items()) {
            validateVerbs(urls.get("verbs"));
            namedIn(urls.get("nonResourceURLs").required()).forEach(url -> url.matches(URL));
        }
    }

    private static void validateSubject(Field subject) {
        Field kind = subject.get("kind").oneOf("User", "Group", "ServiceAccount");
        if (!kind.is("User", "Group", "ServiceAccount")) {
            return;
        }
        for (String member : List.of("user", "group", "serviceAccount")) {
            if (member.equalsIgnoreCase(kind.text())) {
                subject.get(member).required().ifSet(who -> who.get("name").required());
            } else {
                subject.get(member).forbidden("for this kind of subject");
            }
        }
        Field account = subject.get("serviceAccount");
        if (kind.is("ServiceAccount") && account.isSet()) {
            account.get("namespace").required().matches(Names.DNS_LABEL);
            if (!account.get("name").is("", "*")) {
                account.get("name").matches(Names.DNS_SUBDOMAIN);
            }
        }
    }

    private static void validateVerbs(Field verbs) {
        namedIn(verbs.required()).stream()
                .filter(verb -> !VERBS.contains(verb.text()))
                .forEach(verb -> verb.causeAt(verbs).oneOf(VERBS.toArray(String[]::new)));
    }

    /** The items of a list, or none if it has the wildcard, which must then stand alone. */
    private static List<Field> namedIn(Field list) {
        if (!list.texts().contains("*")) {
            return list.items();
        }
        list.must(list.size() == 1, "may have nothing else beside '*'");
        return List.of();
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("PriorityLevel", "spec.priorityLevelConfiguration.name"),
                Column.number("MatchingPrecedence", "spec.matchingPrecedence").typed("string"),
                Column.text("DistinguisherMethod", "spec.distinguisherMethod.type", Column.NONE),
                Column.AGE,
                Column.of("MissingPL", row -> row.condition("Dangling").text("status", "?")));
    }

    static void requireMandatorySpec(Field spec, boolean isAsBuiltIn) {
        spec.must(isAsBuiltIn, "must be the spec that Kubernetes gives the mandatory object of this name");
    }

    static void validateConditions(Field conditions) {
        conditions.uniqueBy(condition -> condition.get("type"));
        conditions.items().forEach(condition -> condition.get("type").required());
    }
}
