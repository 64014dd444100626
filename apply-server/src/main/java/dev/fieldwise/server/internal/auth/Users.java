package dev.fieldwise.server.internal.auth;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.UserInfo;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The users and groups that the server knows by name. */
public final class Users {
    static final String MASTERS = "system:masters";
    static final String AUTHENTICATED = "system:authenticated";

    /** Whoever has one of the server's own tokens, or reaches it over plain HTTP. */
    static final UserInfo ADMIN = new UserInfo("admin", "admin", List.of(MASTERS, AUTHENTICATED), Map.of());

    /** The server, where it acts with no request. */
    public static final UserInfo API_SERVER = UserInfo.of("system:apiserver", MASTERS, AUTHENTICATED);

    public static final UserInfo CONTROLLER_MANAGER = UserInfo.of("system:kube-controller-manager", AUTHENTICATED);

    private Users() {}

    /** A client can take on the server's name, but not this very object. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isTheServer(UserInfo user) {
        return user == API_SERVER;
    }

    /** Whether it is the server or one of its own controllers, which need no role. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isInternal(UserInfo user) {
        return user == API_SERVER || user == CONTROLLER_MANAGER;
    }

    static UserInfo authenticated(UserInfo user) {
        return new UserInfo(
                user.username(),
                user.uid(),
                Stream.concat(user.groups().stream(), Stream.of(AUTHENTICATED))
                        .distinct()
                        .toList(),
                user.extra());
    }

    /** As a review or a certificate request shows a user. */
    public static ObjectNode json(UserInfo user) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("username", user.username());
        if (!user.uid().isEmpty()) {
            json.put("uid", user.uid());
        }
        user.groups().forEach(json.putArray("groups")::add);
        new TreeMap<>(user.extra())
                .forEach((key, values) ->
                        values.forEach(json.withObjectProperty("extra").putArray(key)::add));
        return json;
    }
}
