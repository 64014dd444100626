package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.server.internal.api.ApiException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Decides who may talk to the server at all. */
public final class Gate {
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]");

    private final List<byte[]> tokens;

    /** With no tokens, the server must listen on loopback only. */
    public Gate(List<String> tokens) {
        this.tokens = tokens.stream().map(token -> token.getBytes(UTF_8)).toList();
    }

    void check(Request request) {
        if (tokens.isEmpty()) {
            // A web page can point a name of its own at loopback, but it cannot hide that name.
            if (!LOOPBACK.matcher(Request.getServerName(request)).matches()) {
                throw new ApiException(403, "the Host header must name localhost or a loopback address");
            }
            return;
        }
        String header = Objects.toString(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        byte[] token = header.replaceFirst("(?i)^bearer +", "").getBytes(UTF_8);
        if (token.length == header.length()
                || tokens.stream().noneMatch(known -> MessageDigest.isEqual(token, known))) {
            throw new ApiException(401, "Unauthorized");
        }
    }
}
