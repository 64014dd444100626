package dev.fieldwise.server.internal.rbac;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.access.Attributes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the stored roles and bindings grant. An aggregated role counts with its parts, whether or not a controller has filled it in. */
public record Roles(ClusterView view) {
    public static final String API_VERSION = "rbac.authorization.k8s.io/v1";

    /** A binding, with the rules of its role if that exists. */
    public record Bound(JsonNode binding, Optional<List<PolicyRule>> rules) {
        public Stream<PolicyRule> stream() {
            return rules.stream().flatMap(List::stream);
        }

        public boolean allows(Attributes wanted) {
            return stream().anyMatch(rule -> rule.allows(wanted));
        }

        public String role() {
            return binding.at("/roleRef/kind").asText() + " \""
                    + binding.at("/roleRef/name").asText() + "\"";
        }

        @Override
        public String toString() {
            return Target.of(binding) + " of " + role();
        }
    }

    public static String namespaceOf(Attributes wanted) {
        return wanted instanceof Attributes.Resource on ? on.namespace() : "";
    }

    public Optional<Bound> allowing(UserInfo user, Attributes wanted) {
        return of(user, namespaceOf(wanted))
                .filter(bound -> bound.allows(wanted))
                .findFirst();
    }

    /** The user's bindings that count in a namespace, or for the empty string at the cluster scope. */
    public Stream<Bound> of(UserInfo user, String namespace) {
        return among(user, namespace.isEmpty() ? List.of() : list("RoleBinding", namespace));
    }

    Stream<Bound> inAllNamespaces(UserInfo user) {
        return among(user, list("RoleBinding", ""));
    }

    private Stream<Bound> among(UserInfo user, List<JsonNode> roleBindings) {
        return Stream.concat(list("ClusterRoleBinding", "").stream(), roleBindings.stream())
                .filter(binding ->
                        JsonNodes.values(binding.path("subjects")).anyMatch(subject -> names(subject, binding, user)))
                .map(this::bound);
    }

    Bound bound(JsonNode binding) {
        JsonNode reference = binding.path("roleRef");
        return new Bound(
                binding,
                view.get(
                                API_VERSION,
                                Members.text(reference, "kind"),
                                Target.of(binding).namespace(),
                                Members.text(reference, "name"))
                        .known()
                        .map(this::rulesOf));
    }

    /** Those of an aggregated role are in the order of its selectors, and then of its parts' names. */
    public List<PolicyRule> rulesOf(JsonNode role) {
        return rulesOf(role, new HashSet<>()).distinct().toList();
    }

    private Stream<PolicyRule> rulesOf(JsonNode role, Set<String> seen) {
        if (!seen.add(Target.of(role).name())) {
            return Stream.empty();
        }
        return role.hasNonNull("aggregationRule")
                ? JsonNodes.values(role.at("/aggregationRule/clusterRoleSelectors"))
                        .flatMap(selector -> list("ClusterRole", "").stream().filter(Selector.of(selector)))
                        .flatMap(part -> rulesOf(part, seen))
                : PolicyRule.allOf(role);
    }

    private static boolean names(JsonNode subject, JsonNode binding, UserInfo user) {
        String name = Members.text(subject, "name");
        return switch (Members.text(subject, "kind")) {
            case "User" -> user.username().equals(name);
            case "Group" -> user.groups().contains(name);
            default -> user.username().equals(new ServiceAccount(namespaceOf(subject, binding), name).userName());
        };
    }

    public static String namespaceOf(JsonNode subject, JsonNode binding) {
        return Members.text(subject, "namespace").isEmpty()
                ? Target.of(binding).namespace()
                : Members.text(subject, "namespace");
    }

    /** What writing a role or a binding hands out. It is empty for a binding whose role is missing. */
    public Optional<List<Attributes>> grantedBy(JsonNode object) {
        Optional<List<PolicyRule>> rules = object.has("roleRef")
                ? bound(object).rules
                : Optional.of(PolicyRule.allOf(object).toList());
        return rules.map(all -> all.stream()
                .flatMap(rule -> rule.grants(Target.of(object).namespace()).stream())
                .toList());
    }

    private List<JsonNode> list(String kind, String namespace) {
        return view.list(API_VERSION, kind, namespace).known().orElse(List.of());
    }
}
