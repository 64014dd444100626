package dev.fieldwise.server.internal.auth;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.stream.Stream;

/** Decides what a user may do, for requests and reviews alike. It grants what a cluster's stock roles grant to three groups. */
public final class Authorizer {
    public static final String NO_ROLES =
            "this server heeds no roles or bindings, and gives access to " + Users.MASTERS;

    private static final List<String> ALL = List.of("*");
    private static final List<Rule> CLUSTER_ADMIN =
            List.of(new ResourceRule(ALL, ALL, ALL), new NonResourceRule(ALL, ALL));
    private static final List<Rule> BASIC_USER = List.of(
            new ResourceRule(
                    List.of("create"),
                    List.of("authorization.k8s.io"),
                    List.of("selfsubjectaccessreviews", "selfsubjectrulesreviews")),
            new ResourceRule(List.of("create"), List.of("authentication.k8s.io"), List.of("selfsubjectreviews")));
    private static final List<Rule> DISCOVERY =
            toGet("/api /api/* /apis /apis/* /healthz /livez /openapi /openapi/* /readyz /version /version/");
    private static final List<Rule> PUBLIC_INFO_VIEWER = toGet("/healthz /livez /readyz /version /version/");
    private static final List<Binding> BINDINGS = List.of(
            new Binding(List.of(Users.MASTERS), CLUSTER_ADMIN),
            new Binding(List.of(Users.AUTHENTICATED), BASIC_USER),
            new Binding(List.of(Users.AUTHENTICATED), DISCOVERY),
            new Binding(List.of(Users.AUTHENTICATED, Users.UNAUTHENTICATED), PUBLIC_INFO_VIEWER));

    private record Binding(List<String> groups, List<Rule> role) {}

    /** A grant, as a rules review lists it. */
    public sealed interface Rule {
        boolean allows(Attributes wanted);
    }

    /** For objects. */
    public record ResourceRule(List<String> verbs, List<String> apiGroups, List<String> resources) implements Rule {
        @Override
        public boolean allows(Attributes wanted) {
            return wanted instanceof Attributes.Resource on
                    && covers(verbs, on.verb())
                    && covers(apiGroups, on.group())
                    && covers(resources, on.withSubresource());
        }
    }

    /** For other paths. One that ends in {@code *} is a prefix. */
    public record NonResourceRule(List<String> verbs, List<String> urls) implements Rule {
        @Override
        public boolean allows(Attributes wanted) {
            return wanted instanceof Attributes.NonResource on
                    && covers(verbs, on.verb())
                    && urls.stream()
                            .anyMatch(url -> url.endsWith("*")
                                    ? on.path().startsWith(url.substring(0, url.length() - 1))
                                    : on.path().equals(url));
        }
    }

    private Authorizer() {}

    public static Stream<Rule> rulesOf(UserInfo user) {
        return BINDINGS.stream()
                .filter(binding -> binding.groups.stream().anyMatch(user.groups()::contains))
                .flatMap(binding -> binding.role.stream());
    }

    public static boolean allows(UserInfo user, Attributes wanted) {
        return rulesOf(user).anyMatch(rule -> rule.allows(wanted));
    }

    /** Throws an {@link ApiException} for what it does not allow. */
    public static void require(UserInfo user, Attributes wanted) {
        if (!allows(user, wanted)) {
            ApiException refusal = new ApiException(
                    403, "forbidden: User \"" + user.username() + "\" cannot " + wanted + ": " + NO_ROLES);
            throw wanted instanceof Attributes.Resource on
                    ? refusal.about(on.group(), on.resource(), on.name())
                    : refusal;
        }
    }

    private static boolean covers(List<String> granted, String wanted) {
        return granted.contains("*") || granted.contains(wanted);
    }

    private static List<Rule> toGet(String paths) {
        return List.of(new NonResourceRule(List.of("get"), List.of(paths.split(" "))));
    }
}
