package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;

/** Answers the reviews of tokens and of access. The server has one user and no authorization, so each allows everything. */
final class Reviews {
    private static final String ALL_RULES = """
            {"resourceRules": [{"verbs": ["*"], "apiGroups": ["*"], "resources": ["*"]}],
             "nonResourceRules": [{"verbs": ["*"], "nonResourceURLs": ["*"]}],
             "incomplete": false}""";

    /** It has no admission plugin, since one that is meant for stored objects would spoil or deny a review. */
    private final ApplyHandler handler;

    Reviews(Schemas schemas) {
        this.handler = ApplyHandler.of(schemas);
    }

    /** Whom the server takes every client for. */
    static ObjectNode user() {
        ObjectNode user =
                JsonNodeFactory.instance.objectNode().put("username", "admin").put("uid", "admin");
        user.putArray("groups").add("system:masters").add("system:authenticated");
        return user;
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
            case "TokenReview" -> {
                status.put("authenticated", true)
                        .set("user", Tokens.userOf(spec.path("token").asText()).orElseGet(Reviews::user));
                status.set("audiences", Tokens.audiencesOf(spec));
            }
            case "SelfSubjectReview" -> status.set("userInfo", user());
            case "SelfSubjectRulesReview" -> status.setAll((ObjectNode) JsonText.parse(ALL_RULES));
            default -> status.put("allowed", true);
        }
        return review.answered();
    }

    private static void require(JsonNode review, String field) {
        if (Members.text(review.path("spec"), field).isEmpty()) {
            throw new ApiException(400, "spec." + field + " is required");
        }
    }
}
