package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules and selectors by which a policy, a binding or a webhook picks its requests. */
final class MatchResources {
    private static final String NAME_LABEL = "kubernetes.io/metadata.name";

    private final List<Rule> rules;
    private final List<Rule> exclusions;
    private final boolean isExact;
    private final Selector objects;
    private final Selector namespaces;

    private record Rule(
            List<String> groups,
            List<String> resources,
            List<String> operations,
            List<String> versions,
            List<String> names,
            String scope) {
        static Rule of(JsonNode rule) {
            return new Rule(
                    Members.texts(rule.path("apiGroups")),
                    Members.texts(rule.path("resources")).stream()
                            .map(name -> name.contains("/") ? name : name + "/")
                            .toList(),
                    Members.texts(rule.path("operations")),
                    Members.texts(rule.path("apiVersions")),
                    Members.texts(rule.path("resourceNames")),
                    Members.text(rule, "scope"));
        }

        boolean covers(RequestSort sort, String apiVersion) {
            return has(groups, Kind.groupOf(apiVersion))
                    && has(versions, apiVersion.substring(apiVersion.indexOf('/') + 1))
                    && has(operations, sort.action().name())
                    && !scope.equals(sort.isNamespaced() ? "Cluster" : "Namespaced")
                    && Stream.of(sort.resource(), "*")
                            .anyMatch(resource -> resources.contains(resource + "/" + sort.subresource())
                                    || resources.contains(resource + "/*"));
        }

        boolean covers(RequestSort sort, String apiVersion, String name) {
            return (names.isEmpty() || names.contains(name)) && covers(sort, apiVersion);
        }

        private static boolean has(List<String> allowed, String value) {
            return allowed.contains(value) || allowed.contains("*");
        }
    }

    /** The second argument names the list of rules. */
    MatchResources(JsonNode match, String list) {
        rules = JsonNodes.values(match.path(list)).map(Rule::of).toList();
        exclusions = JsonNodes.values(match.path("excludeResourceRules"))
                .map(Rule::of)
                .toList();
        isExact = Members.text(match, "matchPolicy").equals("Exact");
        objects = Selector.of(match.path("objectSelector"));
        namespaces = Selector.of(match.path("namespaceSelector"));
    }

    /** Whether it has a rule for some request of this sort. */
    boolean concerns(RequestSort sort) {
        return versionsOf(sort).stream()
                .anyMatch(version -> rules.stream().anyMatch(rule -> rule.covers(sort, version)));
    }

    /** The version in which its rules take the request, if they do. With no rules it takes any. */
    Optional<String> matchedVersion(RequestSort sort, String name) {
        if (firstVersion(exclusions, sort, name).isPresent()) {
            return Optional.empty();
        }
        return rules.isEmpty() ? Optional.of(sort.versions().get(0)) : firstVersion(rules, sort, name);
    }

    private Optional<String> firstVersion(List<Rule> candidates, RequestSort sort, String name) {
        for (Rule rule : candidates) {
            if (rule.covers(sort, sort.versions().get(0), name)) {
                return Optional.of(sort.versions().get(0));
            }
        }
        for (Rule rule : candidates) {
            for (String version : versionsOf(sort)) {
                if (rule.covers(sort, version, name)) {
                    return Optional.of(version);
                }
            }
        }
        return Optional.empty();
    }

    private List<String> versionsOf(RequestSort sort) {
        return isExact ? sort.versions().subList(0, 1) : sort.versions();
    }

    /** The old object counts too. A Scale has no labels. */
    boolean selectsObject(AdmissionRequest request) {
        if (request.subresource().equals("scale")) {
            return objects.matches(MissingNode.getInstance());
        }
        return objects.test(request.object()) || (!request.old().isMissingNode() && objects.test(request.old()));
    }

    /** The label with a namespace's name is known even where the namespace is not. */
    boolean selectsNamespace(PolicyRequest request) throws NotKnownException {
        if (namespaces.isEmpty() || request.namespaceName().isEmpty()) {
            return true;
        }
        Selector byName = namespaces.onLabel(NAME_LABEL);
        if (!byName.matches(JsonNodeFactory.instance.objectNode().put(NAME_LABEL, request.namespaceName()))) {
            return false;
        }
        return namespaces.isOnlyOnLabel(NAME_LABEL) || namespaces.matches(request.namespaceLabels());
    }
}
