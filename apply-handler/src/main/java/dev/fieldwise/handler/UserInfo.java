package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Who makes a request, as a server has authenticated it.
 *
 * @param uid the empty string if the user has none
 */
public record UserInfo(String username, String uid, List<String> groups, Map<String, List<String>> extra) {

    /** Copies the collections. */
    public UserInfo {
        groups = List.copyOf(groups);
        extra = Map.copyOf(extra);
    }

    /** A user with only a name and groups. */
    public static UserInfo of(String username, String... groups) {
        return new UserInfo(username, "", List.of(groups), Map.of());
    }

    /** A user as a cluster takes it with kubectl's {@code --as} and {@code --as-group}, which is with the groups that go without saying. */
    public static UserInfo impersonated(String username, List<String> groups) {
        List<String> all = new ArrayList<>(groups);
        if (all.isEmpty()) {
            ServiceAccount.named(username).ifPresent(account -> all.addAll(account.groups()));
        }
        String implied = username.equals("system:anonymous") ? "system:unauthenticated" : "system:authenticated";
        if (!all.contains(implied) && !all.contains("system:unauthenticated")) {
            all.add(implied);
        }
        return new UserInfo(username, "", all, Map.of());
    }

    /** As Kubernetes spells it, without what is empty. */
    ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("username", username);
        if (!uid.isEmpty()) {
            json.put("uid", uid);
        }
        groups.forEach(group -> json.withArrayProperty("groups").add(group));
        extra.forEach(
                (key, values) -> values.forEach(json.withObjectProperty("extra").putArray(key)::add));
        return json;
    }
}
