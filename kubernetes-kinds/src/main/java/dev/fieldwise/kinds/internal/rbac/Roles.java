package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.stream.Stream;

/** What Kubernetes does to a Role or a ClusterRole. */
public enum Roles implements Strategy {
    NAMESPACED,
    CLUSTER_WIDE;

    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT).nameFormat(Names.PATH_SEGMENT);
    }

    @Override
    public void validate(Field role) {
        role.get("rules").items().forEach(this::validateRule);
        if (this == CLUSTER_WIDE && role.get("aggregationRule").isSet()) {
            role.at("aggregationRule.clusterRoleSelectors").required().items().forEach(LabelSelectors::validate);
        }
    }

    /** A rule is either for resources or for other URLs. */
    private void validateRule(Field rule) {
        rule.get("verbs").required();
        Field urls = rule.get("nonResourceURLs");
        if (urls.isEmpty()) {
            rule.get("apiGroups").required();
            rule.get("resources").required();
        } else {
            urls.must(
                    Stream.of("apiGroups", "resources", "resourceNames")
                            .map(rule::get)
                            .allMatch(Field::isEmpty),
                    "may not be set beside apiGroups, resources or resourceNames");
        }
        if (this == NAMESPACED) {
            rule.get("nonResourceURLs").must(urls.isEmpty(), "may be set only in a ClusterRole");
        }
    }
}
