package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a deletion asks for.
 *
 * @param preconditions the {@code uid} and the {@code resourceVersion} that the object must have, each optional
 * @param policy null to leave it to the object's finalizers and its kind
 * @param gracePeriod in seconds, or null for the object's own
 * @param manager with {@code user}, who asks, for admission plugins
 */
public record DeleteOptions(
        JsonNode preconditions,
        @Nullable Propagation policy,
        @Nullable Long gracePeriod,
        boolean dryRun,
        String manager,
        UserInfo user) {
    /** The name under which the server itself writes and deletes. */
    public static final String SERVER = "fieldwise-server";

    /** For what goes with its namespace or its CRD. */
    static final DeleteOptions AT_ONCE =
            new DeleteOptions(MissingNode.getInstance(), Propagation.BACKGROUND, 0L, false, SERVER, Users.API_SERVER);

    /** Reads the object of that name, which may be missing. It throws an {@link ApiException} for what is malformed. */
    public static DeleteOptions parse(JsonNode sent, String manager, UserInfo user) {
        requireType(sent, "", "an object", JsonNode::isObject);
        requireType(sent, "/kind", "DeleteOptions", kind -> kind.asText().matches("|DeleteOptions"));
        requireType(sent, "/preconditions", "an object", JsonNode::isObject);
        requireType(sent, "/preconditions/uid", "a string", JsonNode::isTextual);
        requireType(sent, "/preconditions/resourceVersion", "a string", JsonNode::isTextual);
        requireType(sent, "/propagationPolicy", "a string", JsonNode::isTextual);
        requireType(sent, "/orphanDependents", "true or false", JsonNode::isBoolean);
        requireType(
                sent,
                "/gracePeriodSeconds",
                "a whole number",
                seconds -> seconds.isIntegralNumber() && seconds.canConvertToLong());
        requireType(sent, "/dryRun", "a list", JsonNode::isArray);
        validate(sent);
        return new DeleteOptions(
                sent.path("preconditions"),
                policyIn(sent),
                sent.hasNonNull("gracePeriodSeconds")
                        ? sent.path("gracePeriodSeconds").longValue()
                        : null,
                !sent.path("dryRun").isEmpty(),
                manager,
                user);
    }

    public void checkPreconditions(Address at, JsonNode object) {
        for (String field : List.of("uid", "resourceVersion")) {
            if (preconditions.hasNonNull(field)
                    && !preconditions.get(field).equals(object.path("metadata").get(field))) {
                throw at.failure(409, "cannot be deleted: its " + field + " is not that of the precondition");
            }
        }
    }

    private static void requireType(JsonNode sent, String pointer, String expected, Predicate<JsonNode> fits) {
        JsonNode value = sent.at(pointer);
        if (!value.isMissingNode() && !value.isNull() && !fits.test(value)) {
            throw new ApiException(400, "DeleteOptions" + pointer.replace('/', '.') + " must be " + expected);
        }
    }

    private static void validate(JsonNode sent) {
        List<Cause> causes = new ArrayList<>();
        if (sent.hasNonNull("propagationPolicy")) {
            if (sent.hasNonNull("orphanDependents")) {
                causes.add(
                        new Cause("FieldValueInvalid", "propagationPolicy", "may not be set beside orphanDependents"));
            }
            if (Propagation.named(sent.path("propagationPolicy").asText()).isEmpty()) {
                causes.add(new Cause(
                        "FieldValueNotSupported", "propagationPolicy", "must be Foreground, Background or Orphan"));
            }
        }
        if (!Members.texts(sent.path("dryRun")).stream().allMatch("All"::equals)) {
            causes.add(new Cause("FieldValueNotSupported", "dryRun", "must be All"));
        }
        if (!causes.isEmpty()) {
            throw ApiException.invalid("meta.k8s.io", "DeleteOptions", "", causes);
        }
    }

    private static @Nullable Propagation policyIn(JsonNode sent) {
        if (sent.hasNonNull("orphanDependents")) {
            return sent.path("orphanDependents").booleanValue() ? Propagation.ORPHAN : Propagation.BACKGROUND;
        }
        return Propagation.named(sent.path("propagationPolicy").asText()).orElse(null);
    }
}
