package dev.fieldwise.server.internal.auth;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.internal.formats.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who makes a request. The uid may be empty. */
public record User(String name, String uid, List<String> groups, Map<String, List<String>> extra) {
    static final String MASTERS = "system:masters";
    static final String AUTHENTICATED = "system:authenticated";
    static final String UNAUTHENTICATED = "system:unauthenticated";

    /** Whoever has one of the server's own tokens, or reaches it over plain HTTP. */
    public static final User ADMIN = new User("admin", "admin", List.of(MASTERS, AUTHENTICATED), Map.of());

    /** A service account, as a user's name spells it. */
    public record ServiceAccount(String namespace, String name) {
        private static final String PREFIX = "system:serviceaccount:";

        static Optional<ServiceAccount> named(String userName) {
            String[] parts = userName.split(":", -1);
            return userName.startsWith(PREFIX)
                            && parts.length == 4
                            && Names.DNS_LABEL.allows(parts[2])
                            && Names.DNS_SUBDOMAIN.allows(parts[3])
                    ? Optional.of(new ServiceAccount(parts[2], parts[3]))
                    : Optional.empty();
        }

        public String userName() {
            return PREFIX + namespace + ":" + name;
        }

        public List<String> groups() {
            return List.of("system:serviceaccounts", "system:serviceaccounts:" + namespace, AUTHENTICATED);
        }
    }

    /** As admission plugins see it. */
    public UserInfo info() {
        return new UserInfo(name, uid, groups, extra);
    }

    /** As a {@code UserInfo}. */
    public ObjectNode json() {
        ObjectNode user = JsonNodeFactory.instance.objectNode().put("username", name);
        if (!uid.isEmpty()) {
            user.put("uid", uid);
        }
        groups.forEach(user.putArray("groups")::add);
        extra.forEach(
                (key, values) -> values.forEach(user.withObjectProperty("extra").putArray(key)::add));
        return user;
    }
}
