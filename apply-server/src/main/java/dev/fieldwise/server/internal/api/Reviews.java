package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.auth.Attributes;
import dev.fieldwise.server.internal.auth.Authenticator;
import dev.fieldwise.server.internal.auth.Authorizer;
import dev.fieldwise.server.internal.auth.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Answers the reviews of tokens and of access, by asking those who decide on requests. */
final class Reviews {
    private final Resources resources;
    private final Reads reads;
    private final Authenticator authenticator;
    private final Authorizer authorizer;

    /** It has no admission plugin, since one that is meant for stored objects would spoil or deny a review. */
    private final ApplyHandler handler;

    Reviews(Resources resources, Reads reads, Authenticator authenticator, Authorizer authorizer) {
        this.resources = resources;
        this.reads = reads;
        this.authenticator = authenticator;
        this.authorizer = authorizer;
        this.handler = ApplyHandler.of(resources.schemas());
    }

    Reply answer(Address at, Writes.Order order) {
        if (at.isOf("TokenReview")) {
            require(order.body(), "token");
        } else if (at.isOf("SelfSubjectRulesReview")) {
            require(order.body(), "namespace");
        }
        Submission review = Submission.of(handler, at.target(), order);
        JsonNode spec = review.object().path("spec");
        ObjectNode status = review.object().putObject("status");
        switch (at.resource().kind().name()) {
            case "TokenReview" -> reviewToken(spec, status);
            case "SelfSubjectReview" -> status.set("userInfo", order.user().json());
            case "SelfSubjectRulesReview" -> listRules(order.user(), status);
            case "SelfSubjectAccessReview" -> reviewAccess(order.user(), spec, status);
            default -> reviewAccess(subjectOf(spec), spec, status);
        }
        return review.answered();
    }

    private void reviewToken(JsonNode spec, ObjectNode status) {
        authenticator
                .review(Members.text(spec, "token"), texts(Tokens.audiencesOf(spec)))
                .ifPresentOrElse(
                        bearer -> {
                            status.put("authenticated", true)
                                    .set("user", bearer.user().json());
                            bearer.audiences().forEach(status.putArray("audiences")::add);
                        },
                        () -> status.put("error", "invalid bearer token").putObject("user"));
    }

    private void reviewAccess(User user, JsonNode spec, ObjectNode status) {
        boolean isAllowed = authorizer.allows(user, attributesOf(spec));
        status.put("allowed", isAllowed);
        if (!isAllowed && hasBindings()) {
            status.put("reason", Authorizer.NO_ROLES);
        }
    }

    private void listRules(User user, ObjectNode status) {
        ArrayNode onResources = status.putArray("resourceRules");
        ArrayNode onPaths = status.putArray("nonResourceRules");
        authorizer.rulesOf(user).forEach(each -> {
            if (each instanceof Authorizer.ResourceRule rule) {
                ObjectNode listed = onResources.addObject();
                rule.verbs().forEach(listed.putArray("verbs")::add);
                rule.apiGroups().forEach(listed.putArray("apiGroups")::add);
                rule.resources().forEach(listed.putArray("resources")::add);
            } else if (each instanceof Authorizer.NonResourceRule rule) {
                ObjectNode listed = onPaths.addObject();
                rule.verbs().forEach(listed.putArray("verbs")::add);
                rule.urls().forEach(listed.putArray("nonResourceURLs")::add);
            }
        });
        status.put("incomplete", false);
    }

    /** Whether a cluster that held the same objects might allow more. */
    private boolean hasBindings() {
        return Stream.of("rolebindings", "clusterrolebindings")
                .flatMap(plural -> resources.find("rbac.authorization.k8s.io/v1", plural).stream())
                .anyMatch(bindings -> !reads.all(new Address(bindings, "", "", Subresource.NONE))
                        .isEmpty());
    }

    /** The authorizer goes by no extra. */
    private static User subjectOf(JsonNode spec) {
        return new User(Members.text(spec, "user"), Members.text(spec, "uid"), texts(spec.path("groups")), Map.of());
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

    private static List<String> texts(JsonNode list) {
        return JsonNodes.values(list).map(JsonNode::asText).toList();
    }

    private static void require(JsonNode review, String field) {
        if (Members.text(review.path("spec"), field).isEmpty()) {
            throw new ApiException(400, "spec." + field + " is required");
        }
    }
}
