package dev.fieldwise.model.plain;

import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.CompactJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of a write to a plain resource. Nothing that a client sends makes a call throw. */
public sealed interface ResourceResult {
    /**
     * The write went through.
     *
     * @param changed whether the value or its ownership differs from the live one, and so needs storing
     * @param yielded the fields that a three-way apply left to those who had changed them
     */
    record Written(PlainResource resource, boolean changed, List<FieldPath> yielded) implements ResourceResult {}

    /**
     * Nothing was done.
     *
     * @param status 400 for a request that cannot be read, 404 for a patch of nothing, 409 for conflicts, and 422 for a value that breaks the schema. It is 409
     *     too where the stored value has a shape that the schema no longer allows, which only a replace or a patch can mend
     */
    record Refused(int status, List<Fault> faults) implements ResourceResult {
        /** The media type of {@link #problem}. */
        public static final String MEDIA_TYPE = "application/problem+json";

        /** The problem details of RFC 9457, with each fault under {@code errors}. They quote no value but the keys of items. */
        public Map<String, Object> problem() {
            Map<String, Object> problem = new LinkedHashMap<>();
            problem.put(
                    "title",
                    switch (status) {
                        case 400 -> "Bad Request";
                        case 404 -> "Not Found";
                        case 409 -> "Conflict";
                        default -> "Unprocessable Content";
                    });
            problem.put("status", status);
            problem.put(
                    "detail", faults.get(0) + (faults.size() == 1 ? "" : " (and " + (faults.size() - 1) + " more)"));
            problem.put("errors", faults.stream().map(Fault::asError).toList());
            return problem;
        }

        /** The same as JSON text. */
        public String problemJson() {
            return CompactJson.UNSORTED.print(Conversions.treeOf(problem()));
        }
    }

    /**
     * One reason for a refusal.
     *
     * @param pointer where the request has the field, or would have it, as a JSON Pointer. It is null if the request has no such place
     * @param conflict set if someone else owns the field or has changed it. Its values lack what is write-only or a password
     */
    record Fault(
            FieldPath path,
            @Nullable String pointer,
            String message,
            @Nullable Conflict conflict) {
        private Map<String, String> asError() {
            Map<String, String> error = new LinkedHashMap<>(Map.of("detail", message));
            error.put("path", path.toString());
            if (pointer != null) {
                error.put("pointer", pointer);
            }
            if (conflict != null && conflict.owner() != null) {
                error.put("manager", conflict.owner().manager());
            }
            return error;
        }

        @Override
        public String toString() {
            return new Problem(path, message).toString();
        }
    }
}
