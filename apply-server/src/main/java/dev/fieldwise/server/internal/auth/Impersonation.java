package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.server.access.Attributes;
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
public record Impersonation(Authorization authorization) {
    private static final String EXTRA = "impersonate-extra-";
    private static final String GROUP = "authentication.k8s.io";

    /** It throws an {@link ApiException} unless the sender may impersonate each part. */
    public UserInfo userOf(UserInfo sender, HttpFields headers) {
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
        if (name.isEmpty()) {
            if (uid.isEmpty() && groups.isEmpty() && extra.isEmpty()) {
                return sender;
            }
            throw new ApiException(400, "a group, a uid or an extra can be impersonated only with Impersonate-User");
        }
        ServiceAccount.named(name)
                .ifPresentOrElse(
                        named -> require(sender, "", "serviceaccounts", "", named.namespace(), named.name()),
                        () -> require(sender, "", "users", "", "", name));
        groups.forEach(group -> require(sender, "", "groups", "", "", group));
        extra.forEach((key, values) -> values.forEach(value -> require(sender, GROUP, "userextras", key, "", value)));
        if (!uid.isEmpty()) {
            require(sender, GROUP, "uids", "", "", uid);
        }

        return new UserInfo(name, uid, UserInfo.impersonated(name, groups).groups(), extra);
    }

    private void require(
            UserInfo sender, String group, String resource, String subresource, String namespace, String name) {
        authorization.require(
                sender, new Attributes.Resource("impersonate", group, resource, subresource, namespace, name));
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
