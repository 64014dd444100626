package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the server or the handler answered a write. */
sealed interface Verdict {
    record Accepted(JsonNode object) implements Verdict {}

    /** Only a 422 keeps its causes. */
    record Refused(int code, List<Cause> causes, String message) implements Verdict {
        private static final Pattern ALLOCATION = Pattern.compile(
                "failed to allocate|already allocated|not in the valid range|not configured on this cluster");

        public Refused {
            causes = code == 422 ? List.copyOf(causes) : List.of();
        }

        /**
         * Whether the object alone cannot explain it. Admission answers 403 for what it misses among other objects, such as a
         * PriorityClass. A 429, or a code above 500, says only that the server gave no verdict.
         */
        boolean dependsOnCluster() {
            return code == 403
                    || code == 429
                    || code > 500
                    || ALLOCATION.matcher(message).find();
        }
    }

    record Cause(String field, String reason) {
        @Override
        public String toString() {
            return field + " " + reason;
        }
    }

    static Verdict of(ApiServer.Answer answer) {
        if (answer.isSuccess()) {
            return new Accepted(answer.body());
        }
        List<Cause> causes = JsonNodes.values(answer.body().at("/details/causes"))
                .map(cause -> new Cause(
                        cause.path("field").asText(), cause.path("reason").asText()))
                .toList();
        // The object's name is new in every run, and would keep two reports from being compared.
        String message = answer.body().path("message").asText().replaceFirst("^\\S+ \"[^\"]*\" is invalid: ", "");
        return new Refused(answer.code(), causes, message);
    }

    static Verdict of(ApplyHandler handler, @Nullable JsonNode live, WriteRequest request) {
        try {
            return handler.write(live, request) instanceof WriteResult.Written written
                    ? new Accepted(written.object())
                    : new Refused(409, List.of(), "a conflict");
        } catch (RefusedException e) {
            List<Cause> causes = e.causes().stream()
                    .map(cause -> new Cause(cause.field(), cause.reason()))
                    .toList();
            return new Refused(e.code(), causes, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // One bug must not cost the results of a long run. No server answers with this code.
            return new Refused(0, List.of(), "a crash: " + e);
        }
    }
}
