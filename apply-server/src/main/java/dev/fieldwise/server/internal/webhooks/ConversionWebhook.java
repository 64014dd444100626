package dev.fieldwise.server.internal.webhooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.VersionConverter;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.status.ApiException;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts the objects of one CRD by its webhook. */
public record ConversionWebhook(String crd, JsonNode webhook, WebhookDialer dialer) implements VersionConverter {
    private static final int SECONDS = 30;

    /** It is empty if the CRD has none, or that is out of reach. */
    public static Optional<VersionConverter> of(JsonNode crd, WebhookDialer dialer) {
        JsonNode webhook = crd.at("/spec/conversion/webhook");
        return dialer.addressOf(webhook.path("clientConfig"))
                .map(address -> new ConversionWebhook(Target.of(crd).name(), webhook, dialer));
    }

    @Override
    public ObjectNode convert(ObjectNode object, String apiVersion) {
        ObjectNode request = object.objectNode().put("desiredAPIVersion", apiVersion);
        request.putArray("objects").add(object);
        String version = WebhookDialer.versionAmong(webhook.path("conversionReviewVersions"));
        try {
            JsonNode response = dialer.post(
                            webhook.path("clientConfig"),
                            "apiextensions.k8s.io/" + version,
                            "ConversionReview",
                            request,
                            SECONDS)
                    .await();
            if (!response.at("/result/status").asText().equals("Success")) {
                throw new IOException(response.at("/result/message").asText("its result is no Success"));
            }
            Target before = Target.of(object);
            if (response.path("convertedObjects").size() != 1
                    || !(response.at("/convertedObjects/0") instanceof ObjectNode converted)
                    || !Target.of(converted)
                            .equals(new Target(apiVersion, before.kind(), before.namespace(), before.name()))
                    || !converted.at("/metadata/uid").equals(object.at("/metadata/uid"))) {
                throw new IOException("it did not give this one object in " + apiVersion);
            }
            // Of the metadata, a webhook may change only these.
            ObjectNode metadata = JsonValues.shallowCopy(object.path("metadata"));
            Stream.of("labels", "annotations")
                    .forEach(field -> Members.copy(field, converted.path("metadata"), metadata));
            return metadata.isEmpty() ? converted : converted.set("metadata", metadata);
        } catch (IOException e) {
            throw new ApiException(500, "conversion webhook for " + crd + " failed: " + e.getMessage());
        }
    }
}
