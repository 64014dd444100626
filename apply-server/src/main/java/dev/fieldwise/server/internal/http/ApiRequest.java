package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.SelectableField;
import dev.fieldwise.server.internal.status.ApiException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;

/**
 * What one request says. Its methods throw an {@link ApiException} for what is malformed.
 *
 * @param path its segments. None holds a slash, so none can reach into another's part of a key
 */
record ApiRequest(
        Request request,
        UserInfo user,
        Protobuf protobuf,
        Fields parameters,
        List<String> path,
        List<String> warnings) {
    static final Set<String> OBJECT_TYPES =
            Set.of(Encoding.JSON.mediaType, Encoding.YAML.mediaType, Encoding.PROTOBUF.mediaType);

    static ApiRequest of(Request request, UserInfo user, Protobuf protobuf) {
        Fields parameters;
        try {
            parameters = Request.extractQueryParameters(request, UTF_8);
        } catch (RuntimeException malformed) {
            throw new ApiException(400, "the query is not encoded properly");
        }
        List<String> path = Stream.of(request.getHttpURI().getPath().split("/"))
                .filter(segment -> !segment.isEmpty())
                .map(segment -> URLDecoder.decode(segment.replace("+", "%2B"), UTF_8))
                .toList();
        if (path.stream().anyMatch(segment -> segment.contains("/"))) {
            throw ApiException.noSuchPath();
        }
        return new ApiRequest(request, user, protobuf, parameters, path, new ArrayList<>());
    }

    String method() {
        return request.getMethod();
    }

    String header(HttpHeader name) {
        return Objects.toString(request.getHeaders().get(name), "");
    }

    List<MediaRange> accepted() {
        return MediaRange.acceptedBy(request);
    }

    String text(String name) {
        return Objects.toString(parameters.getValue(name), "");
    }

    List<String> texts(String name) {
        return parameters.getValuesOrEmpty(name);
    }

    boolean has(String name) {
        return parameters.get(name) != null;
    }

    boolean flag(String name) {
        return has(name) && !text(name).matches("(?i)0|false");
    }

    /** It is 0 if it is not given. */
    long number(String name) {
        return text(name).isEmpty() ? 0 : requiredNumber(name);
    }

    long requiredNumber(String name) {
        try {
            return Long.parseLong(text(name));
        } catch (NumberFormatException e) {
            throw new ApiException(400, name + " must be a whole number");
        }
    }

    /** The resource version, or 0. */
    long revision() {
        if (!text("resourceVersion").matches("\\d{0,18}")) {
            throw new ApiException(400, "resourceVersion must be a whole number from 0");
        }
        return number("resourceVersion");
    }

    /** A watch of one object selects it by its name. */
    Selector selector(Address at) {
        String fields = text("fieldSelector").isEmpty() && !at.name().isEmpty()
                ? "metadata.name=" + at.name().replaceAll("[\\\\,=]", "\\\\$0")
                : text("fieldSelector");
        Selector selector = SelectableField.selector(at.resource(), text("labelSelector"), fields);
        if (!at.name().isEmpty()
                && !text("fieldSelector").isEmpty()
                && !selector.onlyName().equals(at.name())) {
            throw new ApiException(400, "the field selector must require the name in the path");
        }
        return selector;
    }

    /** The one name that the field selector asks for, or the empty string. A role may grant a list of just that. */
    String selectedName() {
        try {
            String name = Selector.parse("")
                    .withFields(text("fieldSelector"), field -> JsonNode::asText)
                    .onlyName();
            return Names.PATH_SEGMENT.allows(name) ? name : "";
        } catch (IllegalArgumentException refusedLater) {
            return "";
        }
    }

    RequestBody body() {
        return RequestBody.read(request, contentType(), warnings::add);
    }

    String manager() {
        return text("fieldManager").isEmpty() ? userAgent() : text("fieldManager");
    }

    /** As much of the client's name, without its version, as a field manager can have. */
    String userAgent() {
        return WriteOrders.managerOf(header(HttpHeader.USER_AGENT));
    }

    String contentType() {
        String type = header(HttpHeader.CONTENT_TYPE).replaceFirst(";.*", "").strip();
        return type.isEmpty() ? Encoding.JSON.mediaType : type.toLowerCase(Locale.ROOT);
    }

    static ApiException unsupported(Set<String> types) {
        return new ApiException(415, "the body must be one of " + String.join(", ", new TreeSet<>(types)));
    }
}
