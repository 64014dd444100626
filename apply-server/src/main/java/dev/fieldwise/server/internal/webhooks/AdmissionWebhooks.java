package dev.fieldwise.server.internal.webhooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.WebhookCaller;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.status.ApiException;
import java.io.IOException;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads what admission webhooks answer. A refusal starts with the words of a cluster's, which tests look for. */
public record AdmissionWebhooks(WebhookDialer dialer) implements WebhookCaller {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    @Override
    public Supplier<JsonNode> call(JsonNode webhook, ObjectNode request, boolean mutates, Consumer<String> warnings) {
        String name = "webhook \"" + Members.text(webhook, "name") + "\"";
        String version = WebhookDialer.versionAmong(webhook.path("admissionReviewVersions"));
        WebhookDialer.Call call = dialer.post(
                webhook.path("clientConfig"),
                "admission.k8s.io/" + version,
                "AdmissionReview",
                request,
                webhook.path("timeoutSeconds").asInt(10));
        return () -> {
            try {
                JsonNode response = call.await();
                boolean hasPatch = !Members.text(response, "patch").isEmpty();
                boolean hasType = response.hasNonNull("patchType");
                if (version.equals("v1") && (mutates ? hasPatch != hasType : hasPatch || hasType)) {
                    throw new IOException(
                            mutates
                                    ? "a patch and its patchType go together"
                                    : "a validating webhook may send no patch");
                }
                Members.texts(response.path("warnings")).forEach(warnings);
                if (!response.path("allowed").booleanValue()) {
                    throw denial(name, response.path("status"));
                }
                return hasPatch && mutates ? patchOf(response) : MissingNode.getInstance();
            } catch (IOException down) {
                String failure = "failed calling " + name + ": " + down.getMessage();
                if (!Members.text(webhook, "failurePolicy").equals("Ignore")) {
                    throw new ApiException(500, "Internal error occurred: " + failure).because("InternalError");
                }
                LOG.log(System.Logger.Level.DEBUG, failure);
                return MissingNode.getInstance();
            }
        };
    }

    private static JsonNode patchOf(JsonNode response) throws IOException {
        try {
            JsonNode patch = JsonText.parse(Base64.getDecoder().decode(Members.text(response, "patch")));
            if ((patch.isArray() || patch.isNull())
                    && response.path("patchType").asText("JSONPatch").equals("JSONPatch")) {
                return patch;
            }
        } catch (IllegalArgumentException malformed) {
            // Its message would quote the patch.
        }
        throw new IOException("its patch is no JSON Patch in Base64");
    }

    private static ApiException denial(String name, JsonNode given) {
        String why = Stream.of("message", "reason")
                .map(field -> Members.text(given, field))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(text -> ": " + text)
                .orElse(" without explanation");
        int code = given.path("code").asInt();
        ApiException denial = new ApiException(
                code < 400 || code > 599 ? 400 : code, "admission " + name + " denied the request" + why);
        Stream.of("reason", "details").forEach(field -> Members.copy(field, given, denial.status()));
        return denial;
    }
}
