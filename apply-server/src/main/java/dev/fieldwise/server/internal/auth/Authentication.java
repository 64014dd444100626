package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.access.Authenticator;
import dev.fieldwise.server.internal.status.ApiException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Decides whose a token or a request is. */
public final class Authentication {
    /** The server's name as the issuer and the audience of tokens. */
    public static final String AUDIENCE = "https://kubernetes.default.svc.cluster.local";

    private static final Pattern BEARER = Pattern.compile("(?i)^bearer +");

    private final List<byte[]> adminTokens;
    private final Function<String, Optional<Bearer>> serviceAccounts;
    private final Authenticator others;

    /** Whose a token is, and whom it may be shown to. */
    public record Bearer(UserInfo user, List<String> audiences) {}

    /** With no tokens every client is the admin, so the server must listen on loopback only. */
    public Authentication(
            List<String> adminTokens, Function<String, Optional<Bearer>> serviceAccounts, Authenticator others) {
        this.others = others;
        this.adminTokens =
                adminTokens.stream().map(token -> token.getBytes(UTF_8)).toList();
        this.serviceAccounts = serviceAccounts;
    }

    /** It throws an {@link ApiException} if there is none. */
    public UserInfo senderOf(Request request) {
        return adminTokens.isEmpty() ? localUserOf(request) : bearerOf(request);
    }

    /** The token must be for one of the audiences. The answer has those that it is for. */
    public Optional<Bearer> review(String token, List<String> audiences) {
        byte[] bytes = token.getBytes(UTF_8);
        Optional<Bearer> known = adminTokens.stream().anyMatch(each -> MessageDigest.isEqual(bytes, each))
                ? Optional.of(new Bearer(Users.ADMIN, List.of(AUDIENCE)))
                : serviceAccounts
                        .apply(token)
                        .or(() -> others.authenticate(token)
                                .map(user -> new Bearer(Users.authenticated(user), List.of(AUDIENCE))));
        return known.map(bearer -> new Bearer(
                        bearer.user,
                        bearer.audiences.stream().filter(audiences::contains).toList()))
                .filter(bearer -> !bearer.audiences.isEmpty());
    }

    private UserInfo bearerOf(Request request) {
        String header = Objects.toString(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        return Optional.of(BEARER.matcher(header).replaceFirst(""))
                .filter(token -> !token.equals(header))
                .or(() -> WebSocketRequest.tokenOf(request))
                .flatMap(token -> review(token, List.of(AUDIENCE)))
                .orElseThrow(() -> new ApiException(401, "Unauthorized"))
                .user();
    }

    private static UserInfo localUserOf(Request request) {
        // A web page can point a name of its own at loopback, but it cannot hide that name.
        if (!Loopback.isNamedBy(Request.getServerName(request))) {
            throw new ApiException(403, "the Host header must name localhost or a loopback address");
        }
        // fabric8 gives each watch the server's own origin, which no page has, since the server serves none.
        String own = "http://" + request.getHeaders().get(HttpHeader.HOST);
        for (HttpField origin : request.getHeaders().getFields(HttpHeader.ORIGIN)) {
            if (!request.getMethod().equals("GET") || !own.equals(origin.getValue())) {
                throw new ApiException(403, "over plain HTTP a request may have no Origin header");
            }
        }
        return Users.ADMIN;
    }
}
