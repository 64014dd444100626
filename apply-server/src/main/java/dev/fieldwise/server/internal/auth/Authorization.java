package dev.fieldwise.server.internal.auth;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.access.Authorizer;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.stream.Stream;

/** Decides what a user may do, for requests and reviews alike. It grants what a cluster's stock roles grant to three groups. */
public final class Authorization {
    public static final String NO_ROLES =
            "this server heeds no roles or bindings, and gives access to " + Users.MASTERS;

    private static final List<String> ALL = List.of("*");
    private static final List<Rule> CLUSTER_ADMIN =
            List.of(new Rule(ALL, ALL, ALL, List.of()), new Rule(ALL, List.of(), List.of(), ALL));
    private static final List<Rule> BASIC_USER = List.of(
            toCreate("authorization.k8s.io", "selfsubjectaccessreviews", "selfsubjectrulesreviews"),
            toCreate("authentication.k8s.io", "selfsubjectreviews"));
    private static final List<Rule> DISCOVERY =
            toGet("/api /api/* /apis /apis/* /healthz /livez /openapi /openapi/* /readyz /version /version/");
    private static final List<Rule> PUBLIC_INFO_VIEWER = toGet("/healthz /livez /readyz /version /version/");
    private static final List<Binding> BINDINGS = List.of(
            new Binding(List.of(Users.MASTERS), CLUSTER_ADMIN),
            new Binding(List.of(Users.AUTHENTICATED), BASIC_USER),
            new Binding(List.of(Users.AUTHENTICATED), DISCOVERY),
            new Binding(List.of(Users.AUTHENTICATED, Users.UNAUTHENTICATED), PUBLIC_INFO_VIEWER));

    private record Binding(List<String> groups, List<Rule> role) {}

    /** A grant on objects or on other paths, as a role spells it. A path that ends in {@code *} is a prefix. */
    public record Rule(
            List<String> verbs, List<String> apiGroups, List<String> resources, List<String> nonResourceUrls) {
        boolean allows(Attributes wanted) {
            if (wanted instanceof Attributes.Resource on) {
                return covers(verbs, on.verb())
                        && covers(apiGroups, on.group())
                        && covers(resources, on.withSubresource());
            }
            String path = ((Attributes.NonResource) wanted).path();
            return covers(verbs, wanted.verb())
                    && nonResourceUrls.stream()
                            .anyMatch(url -> url.endsWith("*")
                                    ? path.startsWith(url.substring(0, url.length() - 1))
                                    : path.equals(url));
        }
    }

    private final Authorizer first;

    public Authorization(Authorizer first) {
        this.first = first;
    }

    public static Stream<Rule> rulesOf(UserInfo user) {
        return BINDINGS.stream()
                .filter(binding -> binding.groups.stream().anyMatch(user.groups()::contains))
                .flatMap(binding -> binding.role.stream());
    }

    public boolean allows(UserInfo user, Attributes wanted) {
        return switch (first.authorize(user, wanted)) {
            case ALLOW -> true;
            case DENY -> false;
            case NO_OPINION -> rulesOf(user).anyMatch(rule -> rule.allows(wanted));
        };
    }

    /** Throws an {@link ApiException} for what it does not allow. */
    public void require(UserInfo user, Attributes wanted) {
        if (!allows(user, wanted)) {
            ApiException refusal =
                    new ApiException(403, "forbidden: User \"" + user.username() + "\" cannot " + wanted);
            throw wanted instanceof Attributes.Resource on
                    ? refusal.about(on.group(), on.resource(), on.name())
                    : refusal;
        }
    }

    private static boolean covers(List<String> granted, String wanted) {
        return granted.contains("*") || granted.contains(wanted);
    }

    private static Rule toCreate(String group, String... resources) {
        return new Rule(List.of("create"), List.of(group), List.of(resources), List.of());
    }

    private static List<Rule> toGet(String paths) {
        return List.of(new Rule(List.of("get"), List.of(), List.of(), List.of(paths.split(" "))));
    }
}
