package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.discovery.DiscoveryDocuments;
import dev.fieldwise.server.internal.openapi.OpenApi;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers the requests that are about the server, and not about objects. */
record NonResourceEndpoints(Health health, DiscoveryDocuments discovery, OpenApi openApi) {
    private static final String AGGREGATED = "APIGroupDiscoveryList";
    private static final String AGGREGATED_VERSION = "apidiscovery.k8s.io/v2";

    /** Clients also ask for it with an '@' before the last version, which a content type may not hold. */
    private static final String SWAGGER_PROTOBUF = "application/com.github.proto-openapi.spec.v2.v1.0+protobuf";

    void answer(ApiRequest call, Response response, Callback done) {
        String path = String.join("/", call.path());
        if (Health.serves(path)) {
            byte[] report = health.report(call).getBytes(UTF_8);
            ResponseBody.send("text/plain; charset=utf-8", List.of(report).iterator(), response, done);
        } else if (path.equals("openapi/v2")) {
            boolean asProtobuf =
                    prefers(call, range -> range.type().replace('@', '.').equals(SWAGGER_PROTOBUF));
            sendTagged(call, asProtobuf ? SWAGGER_PROTOBUF : json(call), openApi.v2(asProtobuf), response, done);
        } else if (path.equals("openapi/v3") || path.startsWith("openapi/v3/")) {
            sendTagged(call, json(call), openApi.v3(path).orElseThrow(ApiException::noSuchPath), response, done);
        } else if (path.matches("apis?") && prefers(call, NonResourceEndpoints::isAggregated)) {
            String type = Encoding.JSON.mediaType + ";g=apidiscovery.k8s.io;v=v2;as=" + AGGREGATED;
            byte[] list = ResponseFormat.json(discovery.aggregated(path.equals("api")));
            sendTagged(call, type, list, response, done);
        } else {
            JsonNode document = discovery.at(path, call.header(HttpHeader.HOST)).orElseThrow(ApiException::noSuchPath);
            requireGet(call);
            Responses.send(Reply.ok(document), Negotiation.forDocuments(call), response, done);
        }
    }

    private static boolean isAggregated(MediaRange range) {
        return takesJson(range)
                && range.as().equals(AGGREGATED)
                && range.apiVersion().equals(AGGREGATED_VERSION);
    }

    /** Whether the client asks for this form before it asks for the plain one. */
    private static boolean prefers(ApiRequest call, Predicate<MediaRange> form) {
        return call.accepted().stream()
                .filter(form.or(range -> takesJson(range) && !range.asksForConversion()))
                .findFirst()
                .filter(form)
                .isPresent();
    }

    private static String json(ApiRequest call) {
        if (call.accepted().stream().noneMatch(NonResourceEndpoints::takesJson)) {
            throw Negotiation.notAcceptable();
        }
        return Encoding.JSON.mediaType;
    }

    private static boolean takesJson(MediaRange range) {
        return range.encoding().equals(Optional.of(Encoding.JSON));
    }

    /** A client that has these very bytes gets none. */
    private static void sendTagged(ApiRequest call, String type, byte[] body, Response response, Callback done) {
        requireGet(call);

        String tag = '"' + UUID.nameUUIDFromBytes(body).toString() + '"';
        response.getHeaders()
                .put(HttpHeader.ETAG, tag)
                .put(HttpHeader.CACHE_CONTROL, "no-cache")
                .add(HttpHeader.VARY, "Accept");
        boolean isKnown = call.header(HttpHeader.IF_NONE_MATCH).contains(tag);
        response.setStatus(isKnown ? 304 : 200);
        ResponseBody.send(type, List.of(isKnown ? new byte[0] : body).iterator(), response, done);
    }

    private static void requireGet(ApiRequest call) {
        if (!call.method().equals("GET")) {
            throw ApiException.noSuchMethod();
        }
    }
}
