package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.server.internal.api.Address;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.PatchTypes;
import dev.fieldwise.server.internal.api.Reads;
import dev.fieldwise.server.internal.api.Selector;
import dev.fieldwise.server.internal.api.Writes;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;

/** What one request says. Its methods throw an {@link ApiException} for what is malformed. */
final class Call {
    private static final Set<String> OBJECT_TYPES = Set.of(Encoding.JSON.mediaType, Encoding.YAML.mediaType, Encoding.PROTOBUF.mediaType);

    private final Request request;
    private final Fields parameters;
    private final List<String> warnings = new ArrayList<>();

    Call(Request request) {
        this.request = request;
        try {
            this.parameters = Request.extractQueryParameters(request, UTF_8);
        } catch (RuntimeException malformed) {
            throw new ApiException(400, "the query is not encoded properly");
        }
    }

    String method() {
        return request.getMethod();
    }

    /** The segments of the path. None holds a slash, so none can reach into another's part of a key. */
    List<String> path() {
        List<String> segments = Stream.of(request.getHttpURI().getPath().split("/"))
                .filter(segment -> !segment.isEmpty())
                .map(segment -> URLDecoder.decode(segment.replace("+", "%2B"), UTF_8))
                .toList();
        if (segments.stream().anyMatch(segment -> segment.contains("/"))) {
            throw ApiException.noSuchPath();
        }
        return segments;
    }

    String header(HttpHeader name) {
        return Objects.toString(request.getHeaders().get(name), "");
    }

    List<MediaRange> accepted() {
        return MediaRange.acceptedBy(request);
    }

    List<String> warnings() {
        return warnings;
    }

    String text(String name) {
        return Objects.toString(parameters.getValue(name), "");
    }

    boolean flag(String name) {
        return parameters.get(name) != null && !text(name).matches("(?i)0|false");
    }

    /** It is 0 if it is not given. */
    long number(String name) {
        if (!text(name).matches("\\d{0,18}")) {
            throw new ApiException(400, name + " must be a whole number from 0");
        }
        return text(name).isEmpty() ? 0 : Long.parseLong(text(name));
    }

    Selector selector(Address collection) {
        return new Selector(
                collection.resource().traits().selectableFields(), text("labelSelector"), text("fieldSelector"));
    }

    Reads.Query query(Address collection) {
        return new Reads.Query(
                selector(collection),
                number("limit"),
                text("continue"),
                number("resourceVersion"),
                text("resourceVersionMatch").equals("Exact"));
    }

    Writes.Order order() {
        Verb verb = switch (method()) {
            case "POST" -> Verb.CREATE;
            case "PUT" -> Verb.UPDATE;
            default ->
                Optional.ofNullable(PatchTypes.VERBS.get(contentType()))
                        .orElseThrow(() -> unsupported(PatchTypes.VERBS.keySet()));
        };
        if (!method().equals("PATCH") && !OBJECT_TYPES.contains(contentType())) {
            throw unsupported(OBJECT_TYPES);
        }
        if (verb == Verb.APPLY && text("fieldManager").isEmpty()) {
            throw invalidOption("FieldValueRequired", "fieldManager", "is required for apply patch");
        }
        if (verb != Verb.APPLY && method().equals("PATCH") && parameters.get("force") != null) {
            throw invalidOption("FieldValueForbidden", "force", "may not be specified for non-apply patch");
        }
        if (!text("fieldValidation").matches("|Ignore|Warn|Strict")) {
            throw invalidOption("FieldValueNotSupported", "fieldValidation", "must be Ignore, Warn or Strict");
        }
        FieldValidation validation = text("fieldValidation").isEmpty()
                ? FieldValidation.WARN
                : FieldValidation.valueOf(text("fieldValidation").toUpperCase(Locale.ROOT));
        Body sent = Body.read(request, contentType(), warnings::add);
        JsonNode body = sent.parse();
        if (validation == FieldValidation.STRICT && body.isObject()) {
            sent.noteRepeatedJsonKeys();
        }
        if (validation == FieldValidation.STRICT && !warnings.isEmpty()) {
            throw new ApiException(400, String.join("; ", warnings));
        }
        String manager = text("fieldManager").isEmpty()
                ? header(HttpHeader.USER_AGENT).replaceFirst("(?s)^([^/]{0,128}).*", "$1")
                : text("fieldManager");
        return new Writes.Order(
                verb,
                body,
                manager,
                verb == Verb.APPLY && flag("force"),
                isDryRun(MissingNode.getInstance()),
                validation);
    }

    /** The body of a DELETE, which may have none. */
    JsonNode deleteOptions() {
        Body body = Body.read(request, contentType(), warnings::add);
        if (!body.isEmpty() && !OBJECT_TYPES.contains(contentType())) {
            throw unsupported(OBJECT_TYPES);
        }
        return body.isEmpty() ? MissingNode.getInstance() : body.parse();
    }

    /** A DELETE may also say it in its options. */
    boolean isDryRun(JsonNode options) {
        JsonNode inBody = options.path("dryRun");
        List<String> values = Stream.concat(
                        parameters.getValuesOrEmpty("dryRun").stream(),
                        inBody.valueStream().map(JsonNode::asText))
                .toList();
        if (!values.stream().allMatch("All"::equals) || (options.hasNonNull("dryRun") && !inBody.isArray())) {
            throw invalidOption("FieldValueNotSupported", "dryRun", "must be All");
        }
        return !values.isEmpty();
    }

    private String contentType() {
        String type = header(HttpHeader.CONTENT_TYPE).replaceFirst(";.*", "").strip();
        return type.isEmpty() ? Encoding.JSON.mediaType : type.toLowerCase(Locale.ROOT);
    }

    private static ApiException unsupported(Set<String> types) {
        return new ApiException(
                415,
                "the body must be one of " + String.join(", ", new TreeSet<>(types)));
    }

    private ApiException invalidOption(String reason, String option, String message) {
        String options = Map.of("POST", "Create", "PUT", "Update", "PATCH", "Patch")
                        .getOrDefault(method(), "Delete") + "Options";
        return ApiException.invalid("meta.k8s.io", options, "", List.of(new Cause(reason, option, message)));
    }
}
