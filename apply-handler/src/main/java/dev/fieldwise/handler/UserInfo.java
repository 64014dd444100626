package dev.fieldwise.handler;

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
}
