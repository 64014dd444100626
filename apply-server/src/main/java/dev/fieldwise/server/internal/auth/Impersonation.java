package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.internal.status.ApiException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;

/** Whom the {@code Impersonate-} headers of a request ask it to be taken for. */
record Impersonation(String name, String uid, List<String> groups, Map<String, List<String>> extra) {
    private static final String EXTRA = "impersonate-extra-";
    private static final String GROUP = "authentication.k8s.io";

    static Optional<Impersonation> of(HttpFields headers) {
        List<String> groups = new ArrayList<>();
        Map<String, List<String>> extra = new TreeMap<>();
        for (HttpField header : headers) {
            if (header.is("Impersonate-Group")) {
                groups.add(valueOf(header));
            } else if (header.getLowerCaseName().startsWith(EXTRA)) {
                extra.computeIfAbsent(keyOf(header), key -> new ArrayList<>()).add(valueOf(header));
            }
        }
        String name = first(headers, "Impersonate-User");
        String uid = first(headers, "Impersonate-Uid");
        if (name.isEmpty() && !(uid.isEmpty() && groups.isEmpty() && extra.isEmpty())) {
            throw new ApiException(400, "a group, a uid or an extra can be impersonated only with Impersonate-User");
        }
        return name.isEmpty() ? Optional.empty() : Optional.of(new Impersonation(name, uid, groups, extra));
    }

    /** What the sender must be allowed. */
    List<Attributes> needs() {
        List<Attributes> needs = new ArrayList<>();
        needs.add(Users.ServiceAccount.named(name)
                .map(account -> toImpersonate("", "serviceaccounts", "", account.namespace(), account.name()))
                .orElse(toImpersonate("", "users", "", "", name)));
        groups.forEach(group -> needs.add(toImpersonate("", "groups", "", "", group)));
        extra.forEach((key, values) ->
                values.forEach(value -> needs.add(toImpersonate(GROUP, "userextras", key, "", value))));
        if (!uid.isEmpty()) {
            needs.add(toImpersonate(GROUP, "uids", "", "", uid));
        }
        return needs;
    }

    UserInfo user() {
        List<String> given = groups.isEmpty()
                ? Users.ServiceAccount.named(name)
                        .map(Users.ServiceAccount::groups)
                        .orElse(groups)
                : groups;
        String implied = name.equals("system:anonymous") ? Users.UNAUTHENTICATED : Users.AUTHENTICATED;
        List<String> all = new ArrayList<>(given);
        if (!given.contains(implied) && !given.contains(Users.UNAUTHENTICATED)) {
            all.add(implied);
        }
        return new UserInfo(name, uid, all, extra);
    }

    private static Attributes toImpersonate(
            String group, String resource, String subresource, String namespace, String name) {
        return new Attributes.Resource("impersonate", group, resource, subresource, namespace, name);
    }

    private static String first(HttpFields headers, String name) {
        return Optional.ofNullable(headers.getField(name))
                .map(Impersonation::valueOf)
                .orElse("");
    }

    /** Clients send UTF-8, and Jetty reads Latin-1. */
    private static String valueOf(HttpField header) {
        return new String(header.getValue().getBytes(ISO_8859_1), UTF_8);
    }

    private static String keyOf(HttpField header) {
        String key = header.getLowerCaseName().substring(EXTRA.length());
        try {
            return URLDecoder.decode(key.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return key;
        }
    }
}
