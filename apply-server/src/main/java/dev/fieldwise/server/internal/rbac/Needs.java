package dev.fieldwise.server.internal.rbac;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.access.Attributes;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one service account has needed of its roles. */
public final class Needs {
    private final Roles roles;
    private final String namespace;
    private final String name;
    private final Set<Attributes> needed = ConcurrentHashMap.newKeySet();

    public Needs(Roles roles, String namespace, String name) {
        this.roles = roles;
        this.namespace = namespace;
        this.name = name;
    }

    public void add(Attributes wanted) {
        needed.add(wanted);
    }

    /** Of the bindings that name the account itself. No test uses up a wildcard. */
    public List<Attributes> unusedGrants() {
        return roles.inAllNamespaces(UserInfo.of(user().username()))
                .flatMap(bound -> bound.stream()
                        .flatMap(rule -> rule.grants(Target.of(bound.binding()).namespace()).stream()))
                .distinct()
                .filter(grant -> !isUsed(grant))
                .toList();
    }

    private boolean isUsed(Attributes grant) {
        PolicyRule rule = PolicyRule.of(grant);
        String scope = Roles.namespaceOf(grant);
        boolean isWildcard = grant instanceof Attributes.Resource on
                ? Stream.of(on.verb(), on.group(), on.resource()).anyMatch("*"::equals)
                : grant.verb().equals("*");
        return needed.contains(grant)
                || (!isWildcard
                        && needed.stream()
                                .anyMatch(each -> rule.allows(each)
                                        && (scope.isEmpty() || scope.equals(Roles.namespaceOf(each)))));
    }

    /** A role and its binding for each scope, without what every account may do. They name no objects, since tests make names up. */
    public List<JsonNode> leastRoles() {
        UserInfo anyAccount = new UserInfo("", "", user().groups(), Map.of());
        Set<Attributes> wanted = needed.stream()
                .filter(each -> roles.allowing(anyAccount, each).isEmpty())
                .map(each -> in(
                        each instanceof Attributes.Resource on && !on.resource().equals("namespaces")
                                ? on.namespace()
                                : "",
                        each))
                .collect(toSet());
        Map<String, List<Attributes>> byScope = wanted.stream()
                .filter(each -> Roles.namespaceOf(each).isEmpty() || !wanted.contains(in("", each)))
                .collect(groupingBy(Roles::namespaceOf, TreeMap::new, Collectors.toList()));
        return byScope.entrySet().stream()
                .flatMap(scope -> roleAndBinding(scope.getKey(), scope.getValue()))
                .toList();
    }

    private Stream<JsonNode> roleAndBinding(String scope, List<Attributes> wanted) {
        String kind = scope.isEmpty() ? "ClusterRole" : "Role";
        ObjectNode role = object(kind, scope);
        Map<JsonNode, ArrayNode> verbsByTarget = new LinkedHashMap<>();
        wanted.stream()
                .sorted(Comparator.comparing((Attributes each) -> targetOf(each).toString())
                        .thenComparing(Attributes::verb))
                .forEach(each -> verbsByTarget
                        .computeIfAbsent(
                                targetOf(each),
                                target -> role.withArrayProperty("rules")
                                        .addObject()
                                        .<ObjectNode>setAll(targetOf(each))
                                        .putArray("verbs"))
                        .add(each.verb()));
        ObjectNode binding = object(kind + "Binding", scope);
        binding.putObject("roleRef")
                .put("apiGroup", Kind.groupOf(Roles.API_VERSION))
                .put("kind", kind)
                .put("name", Target.of(role).name());
        binding.putArray("subjects")
                .addObject()
                .put("kind", "ServiceAccount")
                .put("namespace", namespace)
                .put("name", name);
        return Stream.of(role, binding);
    }

    /** Accounts of one name in two namespaces must not share a role. */
    private ObjectNode object(String kind, String scope) {
        ObjectNode object = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", Roles.API_VERSION)
                .put("kind", kind);
        ObjectNode metadata =
                object.putObject("metadata").put("name", scope.equals(namespace) ? name : namespace + ":" + name);
        if (!scope.isEmpty()) {
            metadata.put("namespace", scope);
        }
        return object;
    }

    private static ObjectNode targetOf(Attributes wanted) {
        return JsonValues.shallowCopy(PolicyRule.of(wanted).json()).without("verbs");
    }

    private static Attributes in(String scope, Attributes wanted) {
        return wanted instanceof Attributes.Resource on
                ? new Attributes.Resource(on.verb(), on.group(), on.resource(), on.subresource(), scope, "")
                : wanted;
    }

    private UserInfo user() {
        return UserInfo.impersonated(new ServiceAccount(namespace, name).userName(), List.of());
    }
}
