package dev.fieldwise.server.internal.bootstrap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What an operator ships to get its permissions. The rest of an install manifest is passed over. */
public record RbacFiles(List<JsonNode> objects) {
    private static final List<String> KINDS =
            List.of("Namespace", "ServiceAccount", "ClusterRole", "Role", "ClusterRoleBinding", "RoleBinding");

    public static boolean takes(JsonNode document) {
        Target target = Target.of(document);
        return KINDS.contains(target.kind()) && List.of("v1", Roles.API_VERSION).contains(target.apiVersion());
    }

    /** With their namespaces, and in an order in which they can be created. One with no namespace goes into {@code default}. */
    List<JsonNode> inOrder() {
        Stream<JsonNode> namespaces = Stream.concat(
                        objects.stream().map(object -> Target.of(object).namespace()),
                        accounts().stream().map(ServiceAccount::namespace))
                .filter(name -> !name.isEmpty()
                        && objects.stream()
                                .noneMatch(object -> Target.of(object).equals(new Target("v1", "Namespace", "", name))))
                .distinct()
                .map(name -> TypeMeta.object("v1", "Namespace")
                        .set("metadata", JsonNodeFactory.instance.objectNode().put("name", name)));
        return Stream.concat(namespaces, objects.stream())
                .sorted(Comparator.comparingInt(
                        object -> KINDS.indexOf(Target.of(object).kind())))
                .toList();
    }

    /** Those that the bindings name. */
    public List<ServiceAccount> accounts() {
        return objects.stream()
                .flatMap(binding -> JsonNodes.values(binding.path("subjects"))
                        .filter(subject -> Members.text(subject, "kind").equals("ServiceAccount"))
                        .map(subject -> new ServiceAccount(
                                orDefault(Roles.namespaceOf(subject, binding)), Members.text(subject, "name"))))
                .distinct()
                .toList();
    }

    static String orDefault(String namespace) {
        return namespace.isEmpty() ? "default" : namespace;
    }
}
