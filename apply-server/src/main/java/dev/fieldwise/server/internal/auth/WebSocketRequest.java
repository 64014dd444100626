package dev.fieldwise.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** A request for a WebSocket. A browser can set no header on one, so its token may come as a subprotocol, beside a real one. */
public final class WebSocketRequest {
    private static final String BEARER = "base64url.bearer.authorization.k8s.io.";

    private WebSocketRequest() {}

    public static boolean is(Request request) {
        return request.getHeaders().contains(HttpHeader.UPGRADE, "websocket")
                && request.getHeaders().contains(HttpHeader.CONNECTION, "upgrade");
    }

    /** Those that hold no token. */
    public static List<String> subprotocolsOf(Request request) {
        return offered(request).stream()
                .filter(name -> !name.startsWith(BEARER))
                .toList();
    }

    static Optional<String> tokenOf(Request request) {
        List<String> tokens = offered(request).stream()
                .filter(name -> name.startsWith(BEARER))
                .toList();
        if (!is(request) || tokens.size() != 1 || subprotocolsOf(request).isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new String(Base64.getUrlDecoder().decode(tokens.get(0).substring(BEARER.length())), UTF_8));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static List<String> offered(Request request) {
        return request.getHeaders().getCSV(HttpHeader.SEC_WEBSOCKET_SUBPROTOCOL, false);
    }
}
