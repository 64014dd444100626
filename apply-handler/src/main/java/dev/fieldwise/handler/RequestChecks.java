package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static dev.fieldwise.handler.RefusedException.UNSUPPORTED_MEDIA_TYPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.merge.internal.Survey;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Alphabet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the server requires of a request before it looks at the content. */
final class RequestChecks {
    private static final int LONGEST_MANAGER = 128;
    private static final Alphabet ASCII = Alphabet.of(" -~");
    private static final Pattern PRINTABLE = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]*");

    private RequestChecks() {}

    /** The walks that follow need not mind how deep an object is. */
    static void checkLimits(@Nullable JsonNode object, Subject subject) {
        if (object != null) {
            refuseIfPastLimits(Survey.of(object), subject);
        }
    }

    private static void refuseIfPastLimits(Survey survey, Subject subject) {
        survey.objection().ifPresent(why -> {
            throw new RefusedException(
                    subject == Subject.LIVE ? RefusedException.INTERNAL_ERROR : BAD_REQUEST,
                    subject,
                    List.of(new Problem(FieldPath.ROOT, why)));
        });
    }

    /** Holds a body to the limits, and to the size of a request. Returns the warning for one that etcd may not store. */
    static Optional<Diagnostic> checkBody(JsonNode body, @Nullable JsonNode live) {
        Survey survey = Survey.of(body);
        refuseIfPastLimits(survey, Subject.CONFIG);
        // An object that was stored under other limits must still be able to lose its finalizers.
        if (survey.mostBytes() <= Limits.ETCD_BYTES
                || (live != null && live.path("metadata").has("deletionTimestamp"))) {
            return Optional.empty();
        }
        // kubectl and the server itself escape markup, and other clients need not.
        int escaped = CompactJson.KUBERNETES.print(body).getBytes(UTF_8).length;
        if (escaped > Limits.REQUEST_BYTES) {
            int plain = CompactJson.UNSORTED.print(body).getBytes(UTF_8).length;
            if (plain > Limits.REQUEST_BYTES) {
                throw new RefusedException(
                        RefusedException.TOO_LARGE, inBytes(plain) + ", and a request may have at most 3 MiB");
            }
        }
        String limit = escaped > Limits.REQUEST_BYTES
                ? ", as kubectl writes it, and a request may have at most 3 MiB"
                : ", and may be too large to store: etcd takes 1.5 MiB, unless it is set up for more";
        return Optional.of(Diagnostic.of(Code.DEPENDS_ON_CLUSTER, inBytes(escaped) + limit))
                .filter(unused -> escaped > Limits.ETCD_BYTES);
    }

    private static String inBytes(int count) {
        return String.format(Locale.ROOT, "the object has %,d bytes of JSON", count);
    }

    private static boolean isPrintable(String name) {
        return ASCII.spells(name) || PRINTABLE.matcher(name).matches();
    }

    static void checkOptions(WriteRequest request, Endpoint endpoint) {
        if (request.verb() == Verb.STRATEGIC_PATCH && !endpoint.isBuiltIn()) {
            throw new RefusedException(UNSUPPORTED_MEDIA_TYPE, "a custom kind takes no strategic merge patch");
        }
        String manager = request.manager();
        if (manager.isEmpty() && request.verb().isApply()) {
            throw RefusedException.invalid(
                    Reason.REQUIRED, "fieldManager", "an apply needs the name of a field manager");
        }
        if (manager.getBytes(UTF_8).length > LONGEST_MANAGER || !isPrintable(manager)) {
            throw RefusedException.invalid(
                    isPrintable(manager) ? Reason.TOO_LONG : Reason.INVALID,
                    "fieldManager",
                    "a field manager's name must be printable, and at most " + LONGEST_MANAGER + " bytes");
        }
        if (request.forces() && (request.verb().isPatch() || request.verb() == Verb.CLIENT_APPLY)) {
            throw RefusedException.invalid(Reason.FORBIDDEN, "force", "only a server-side apply can be forced");
        }
        if (request.migrates() && request.verb() != Verb.APPLY) {
            throw new RefusedException(INVALID, "only a server-side apply can migrate");
        }
        if ((request.lastApplied() != null && request.verb() != Verb.THREE_WAY)
                || (!request.removals().isEmpty() && request.verb() != Verb.TWO_WAY)) {
            throw new RefusedException(
                    INVALID,
                    "only a three-way apply takes a last-applied config, and only a two-way apply paths to remove");
        }
        if (request.subresource() != Subresource.NONE && (request.migrates() || request.verb() == Verb.CLIENT_APPLY)) {
            throw new RefusedException(INVALID, "a client-side apply, and a migration from one, take no subresource");
        }
    }

    static void checkConfig(JsonNode config, Target target) {
        require(config, "apiVersion", target.apiVersion(), BAD_REQUEST);
        require(config, "kind", target.kind(), BAD_REQUEST);
        if (config.path("metadata").hasNonNull("managedFields")) {
            throw new RefusedException(
                    BAD_REQUEST, "must not be set in a config; take it out", "metadata", "managedFields");
        }
    }

    /** A built-in kind fills in a missing type, and a custom kind counts a wrong one as invalid content. */
    static void checkType(JsonNode object, Verb verb, Endpoint endpoint) {
        Target target = endpoint.target();
        if (!endpoint.isBuiltIn() || object.hasNonNull("apiVersion")) {
            require(object, "apiVersion", target.apiVersion(), verb.isPatch() ? INVALID : BAD_REQUEST);
        }
        if (!endpoint.isBuiltIn() || object.hasNonNull("kind")) {
            boolean undecodable = endpoint.isBuiltIn() || !object.hasNonNull("kind");
            try {
                require(object, "kind", target.kind(), undecodable && !verb.isPatch() ? BAD_REQUEST : INVALID);
            } catch (RefusedException refusal) {
                throw undecodable && verb.isPatch() ? refusal.causedBy("patch") : refusal;
            }
        }
    }

    private static void require(JsonNode object, String field, String value, int code) {
        if (!Members.text(object, field).equals(value)) {
            throw new RefusedException(code, "must be " + value, field);
        }
    }
}
