package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.model.internal.rules.Field;
import java.util.stream.Stream;

/** The rules of a Role or ClusterRole. Each is either for resources or for other URLs. */
final class PolicyRules {
    private PolicyRules() {}

    static void validate(Field rule) {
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
    }

    static void validateNamespaced(Field rule) {
        validate(rule);
        Field urls = rule.get("nonResourceURLs");
        urls.must(urls.isEmpty(), "may be set only in a ClusterRole");
    }
}
