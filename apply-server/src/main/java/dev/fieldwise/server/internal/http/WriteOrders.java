package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.PatchTypes;
import dev.fieldwise.server.internal.registry.Route;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a POST, a PUT or a PATCH. It throws an {@link ApiException} for what is malformed. */
final class WriteOrders {
    private static final int LONGEST_MANAGER = 128;
    private static final Pattern UNPRINTABLE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]");

    private WriteOrders() {}

    static Writes.Order of(ApiRequest call, Address at, RequestObserver observer) {
        Route route = Route.to(at.resource(), at.subresource());
        Verb verb = verbOf(call);
        if (call.contentType().equals(Encoding.PROTOBUF.mediaType)
                && !call.protobuf().hasKind(route.apiVersion(), route.kind())) {
            throw ApiRequest.unsupported(Set.of(Encoding.JSON.mediaType, Encoding.YAML.mediaType));
        }
        checkOptions(call, verb);
        FieldValidation validation = switch (call.text("fieldValidation")) {
            case "Ignore" -> FieldValidation.IGNORE;
            case "Strict" -> FieldValidation.STRICT;
            default -> FieldValidation.WARN;
        };
        RequestBody sent = call.body();
        JsonNode body = sent.parse(call.protobuf(), route.apiVersion(), route.kind());
        observer.admit(body);
        if (validation == FieldValidation.IGNORE) {
            call.warnings().clear();
        } else {
            sent.noteRepeatedJsonKeys();
        }
        if (validation == FieldValidation.STRICT && !call.warnings().isEmpty()) {
            String faults = String.join("; ", call.warnings());
            throw PatchTypes.changesLiveObject(verb)
                    ? ApiException.invalid("", "", "", List.of(new Cause("FieldValueInvalid", "patch", faults)))
                    : new ApiException(400, faults);
        }
        boolean force = verb == Verb.APPLY && call.flag("force");
        return new Writes.Order(verb, body, call.manager(), force, call.has("dryRun"), validation, call.user());
    }

    private static Verb verbOf(ApiRequest call) {
        if (call.method().equals("PATCH")) {
            return Optional.ofNullable(PatchTypes.VERBS.get(call.contentType()))
                    .orElseThrow(() -> ApiRequest.unsupported(PatchTypes.VERBS.keySet()));
        }
        if (!ApiRequest.OBJECT_TYPES.contains(call.contentType())) {
            throw ApiRequest.unsupported(ApiRequest.OBJECT_TYPES);
        }
        return call.method().equals("POST") ? Verb.CREATE : Verb.UPDATE;
    }

    /** It names every fault of the query. */
    private static void checkOptions(ApiRequest call, Verb verb) {
        List<Cause> faults = new ArrayList<>();
        String manager = call.text("fieldManager");
        if (verb == Verb.APPLY && manager.isEmpty()) {
            faults.add(new Cause("FieldValueRequired", "fieldManager", "is required for apply patch"));
        }
        if (PatchTypes.changesLiveObject(verb) && call.has("force")) {
            faults.add(new Cause("FieldValueForbidden", "force", "may not be specified for non-apply patch"));
        }
        if (manager.getBytes(UTF_8).length > LONGEST_MANAGER) {
            faults.add(new Cause("FieldValueTooLong", "fieldManager", "must be at most " + LONGEST_MANAGER + " bytes"));
        }
        if (UNPRINTABLE.matcher(manager).find()) {
            faults.add(new Cause("FieldValueInvalid", "fieldManager", "must be printable"));
        }
        if (!call.texts("dryRun").stream().allMatch("All"::equals)) {
            faults.add(new Cause("FieldValueNotSupported", "dryRun", "must be All"));
        }
        if (!call.text("fieldValidation").matches("|Ignore|Warn|Strict")) {
            faults.add(new Cause("FieldValueNotSupported", "fieldValidation", "must be Ignore, Warn or Strict"));
        }
        if (!faults.isEmpty()) {
            String kind = verb == Verb.CREATE ? "Create" : verb == Verb.UPDATE ? "Update" : "Patch";
            throw ApiException.invalid("meta.k8s.io", kind + "Options", "", faults);
        }
    }

    /** Jetty reads a header as Latin-1. */
    static String managerOf(String userAgent) {
        String product = new String(userAgent.split("/", 2)[0].getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        CharBuffer name = CharBuffer.wrap(UNPRINTABLE.matcher(product).replaceAll(""));
        UTF_8.newEncoder().encode(name, ByteBuffer.allocate(LONGEST_MANAGER), true);
        return name.flip().toString();
    }
}
