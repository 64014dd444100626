package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.rbac.PolicyRule;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Answers the reviews of tokens and of access, by asking those who decide on requests.
 *
 * @param handler with no admission plugin, since one that is meant for stored objects would spoil or deny a review
 */
record AuthReviews(Authentication authentication, Authorization authorization, ApplyHandler handler) {

    Reply token(Address at, Writes.Order order) {
        require(order.body(), "token");
        return answer(at, order, this::reviewToken);
    }

    Reply self(Address at, Writes.Order order) {
        return answer(at, order, (spec, status) -> status.set("userInfo", Users.json(order.user())));
    }

    Reply ownRules(Address at, Writes.Order order) {
        require(order.body(), "namespace");
        return answer(at, order, (spec, status) -> listRules(order.user(), Members.text(spec, "namespace"), status));
    }

    Reply ownAccess(Address at, Writes.Order order) {
        return answer(at, order, (spec, status) -> reviewAccess(order.user(), spec, status));
    }

    Reply access(Address at, Writes.Order order) {
        return answer(at, order, (spec, status) -> reviewAccess(subjectOf(spec), spec, status));
    }

    private Reply answer(Address at, Writes.Order order, BiConsumer<JsonNode, ObjectNode> fillStatus) {
        PostedObject review = PostedObject.of(handler, at.target(), order);
        fillStatus.accept(review.object().path("spec"), review.object().putObject("status"));
        return review.answered();
    }

    private void reviewToken(JsonNode spec, ObjectNode status) {
        authentication
                .review(Members.text(spec, "token"), Members.texts(ServiceAccountHooks.audiencesOf(spec)))
                .ifPresentOrElse(
                        bearer -> {
                            status.put("authenticated", true).set("user", Users.json(bearer.user()));
                            bearer.audiences().forEach(status.putArray("audiences")::add);
                        },
                        () -> status.put("error", "invalid bearer token").putObject("user"));
    }

    private void reviewAccess(UserInfo user, JsonNode spec, ObjectNode status) {
        Attributes wanted = attributesOf(spec);
        Optional<String> reason = authorization.reasonFor(user, wanted);
        status.put("allowed", reason.isPresent());
        reason.or(() -> authorization.missingRoles(user, Roles.namespaceOf(wanted)))
                .filter(text -> !text.isEmpty())
                .ifPresent(text -> status.put("reason", text));
    }

    private void listRules(UserInfo user, String namespace, ObjectNode status) {
        ArrayNode onResources = status.putArray("resourceRules");
        ArrayNode onPaths = status.putArray("nonResourceRules");
        authorization
                .roles()
                .of(user, namespace)
                .flatMap(Roles.Bound::stream)
                .map(PolicyRule::json)
                .forEach(rule -> (rule.has("nonResourceURLs") ? onPaths : onResources).add(rule));
        status.put("incomplete", false);
        authorization.missingRoles(user, namespace).ifPresent(text -> status.put("evaluationError", text));
    }

    private static UserInfo subjectOf(JsonNode spec) {
        Map<String, List<String>> extra = new HashMap<>();
        JsonNodes.forEachEntry(spec.path("extra"), (key, values) -> extra.put(key, Members.texts(values)));
        return new UserInfo(
                Members.text(spec, "user"), Members.text(spec, "uid"), Members.texts(spec.path("groups")), extra);
    }

    private static Attributes attributesOf(JsonNode spec) {
        if (spec.get("nonResourceAttributes") instanceof ObjectNode on) {
            return new Attributes.NonResource(Members.text(on, "verb"), Members.text(on, "path"));
        }
        JsonNode on = spec.path("resourceAttributes");
        return new Attributes.Resource(
                Members.text(on, "verb"),
                Members.text(on, "group"),
                Members.text(on, "resource"),
                Members.text(on, "subresource"),
                Members.text(on, "namespace"),
                Members.text(on, "name"));
    }

    private static void require(JsonNode review, String field) {
        if (Members.text(review.path("spec"), field).isEmpty()) {
            throw new ApiException(400, "spec." + field + " is required");
        }
    }
}
