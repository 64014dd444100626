package dev.fieldwise.server.internal.rbac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.access.Attributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One rule of a role. */
public record PolicyRule(JsonNode json) {
    static Stream<PolicyRule> allOf(JsonNode role) {
        return JsonNodes.values(role.path("rules")).map(PolicyRule::new);
    }

    /** The rule that allows just this. */
    static PolicyRule of(Attributes grant) {
        ObjectNode rule = JsonNodeFactory.instance.objectNode();
        rule.putArray("verbs").add(grant.verb());
        if (grant instanceof Attributes.Resource on) {
            rule.putArray("apiGroups").add(on.group());
            rule.putArray("resources").add(on.withSubresource());
            if (!on.name().isEmpty()) {
                rule.putArray("resourceNames").add(on.name());
            }
        } else if (grant instanceof Attributes.NonResource on) {
            rule.putArray("nonResourceURLs").add(on.path());
        }
        return new PolicyRule(rule);
    }

    boolean allows(Attributes wanted) {
        if (!covers("verbs", wanted.verb())) {
            return false;
        }
        if (wanted instanceof Attributes.Resource on) {
            return covers("apiGroups", on.group())
                    && (covers("resources", on.withSubresource())
                            || (!on.subresource().isEmpty()
                                    && texts("resources").contains("*/" + on.subresource())))
                    && (texts("resourceNames").isEmpty()
                            || texts("resourceNames").contains(on.name()));
        }
        String path = ((Attributes.NonResource) wanted).path();
        return texts("nonResourceURLs").stream()
                .anyMatch(url -> url.endsWith("*") ? path.startsWith(url.replaceFirst("\\*+$", "")) : path.equals(url));
    }

    /** Each single thing that it grants in a namespace. A wildcard stays one. */
    List<Attributes> grants(String namespace) {
        List<Attributes> grants = new ArrayList<>();
        List<String> names = texts("resourceNames").isEmpty() ? List.of("") : texts("resourceNames");
        for (String verb : texts("verbs")) {
            for (String group : texts("apiGroups")) {
                for (String resource : texts("resources")) {
                    String[] parts = resource.split("/", 2);
                    names.forEach(name -> grants.add(new Attributes.Resource(
                            verb, group, parts[0], parts.length == 1 ? "" : parts[1], namespace, name)));
                }
            }
            texts("nonResourceURLs").forEach(url -> grants.add(new Attributes.NonResource(verb, url)));
        }
        return grants;
    }

    private boolean covers(String list, String wanted) {
        return JsonNodes.values(json.path(list))
                .map(JsonNode::asText)
                .anyMatch(each -> each.equals("*") || each.equals(wanted));
    }

    private List<String> texts(String list) {
        return Members.texts(json.path(list));
    }
}
