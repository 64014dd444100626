package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jetty.server.Request;

/** Chooses the form of an answer: the first that the client accepts and the endpoint offers. Without one it is a 406. */
final class Negotiation {
    private Negotiation() {}

    /** For an object, a list or a watch. It is settled first, so that a write whose answer cannot be sent is not made. */
    static ResponseFormat forObjects(ApiRequest call, Address at) {
        return choose(call, (range, encoding) -> switch (range.as()) {
            case "" -> whole(range).filter(view -> encoding != Encoding.PROTOBUF || hasNumbers(at.resource()));
            case "PartialObjectMetadata", "PartialObjectMetadataList" -> MetadataView.of(range);
            case "Table" ->
                MetadataView.of(range)
                        .filter(unused -> answersWithStoredKind(call, at))
                        .map(unused -> TableView.of(at, range.apiVersion(), call.text("includeObject")));
            default -> Optional.empty();
        });
    }

    /** For discovery and other documents about the server. */
    static ResponseFormat forDocuments(ApiRequest call) {
        boolean isDiscovery = call.path().indexOf("api") == 0 || call.path().indexOf("apis") == 0;
        return choose(
                call, (range, encoding) -> whole(range).filter(view -> encoding != Encoding.PROTOBUF || isDiscovery));
    }

    /** A failure is always sent, if need be in JSON. */
    static ResponseFormat forFailures(Request request, Protobuf protobuf) {
        return first(MediaRange.acceptedBy(request), protobuf, (range, encoding) -> whole(range))
                .orElse(new ResponseFormat(Encoding.JSON, protobuf, UnaryOperator.identity()));
    }

    private static Optional<UnaryOperator<JsonNode>> whole(MediaRange range) {
        return range.asksForConversion() ? Optional.empty() : Optional.of(UnaryOperator.identity());
    }

    /** A review does not, nor does a POST to a subresource. */
    private static boolean answersWithStoredKind(ApiRequest call, Address at) {
        return at.resource().isStored()
                && (at.name().isEmpty() || !call.method().equals("POST"));
    }

    /** A schema that replaces the bundled one may have fields whose numbers we do not know. */
    private static boolean hasNumbers(Resource resource) {
        return resource.release()
                .schemas()
                .find(resource.apiVersion(), resource.kind().name())
                .filter(resource.kind()::equals)
                .isPresent();
    }

    /** Protobuf has no form for a Table, for one. */
    private static boolean isExpressible(MediaRange range, Protobuf protobuf) {
        return !range.asksForConversion()
                || !range.type().equals(Encoding.PROTOBUF.mediaType)
                || protobuf.hasKind(range.apiVersion(), range.as());
    }

    static ApiException notAcceptable() {
        return new ApiException(
                406, "none of the media types in the Accept header is served here; application/json is");
    }

    private static ResponseFormat choose(ApiRequest call, Offer offer) {
        return first(call.accepted(), call.protobuf(), offer).orElseThrow(Negotiation::notAcceptable);
    }

    private static Optional<ResponseFormat> first(List<MediaRange> accepted, Protobuf protobuf, Offer offer) {
        return accepted.stream()
                .filter(range -> isExpressible(range, protobuf))
                .flatMap(range -> range
                        .encoding()
                        .flatMap(encoding ->
                                offer.view(range, encoding).map(view -> new ResponseFormat(encoding, protobuf, view)))
                        .stream())
                .findFirst();
    }

    private interface Offer {
        Optional<? extends UnaryOperator<JsonNode>> view(MediaRange range, Encoding encoding);
    }
}
