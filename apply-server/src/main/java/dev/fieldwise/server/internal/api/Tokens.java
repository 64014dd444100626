package dev.fieldwise.server.internal.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.rules.SpecialSubresource;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.schema.Kind;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/** Issues tokens for service accounts. They have a cluster's claims, but the key that signs each is thrown away. */
final class Tokens {
    private static final String ISSUER = "https://kubernetes.default.svc.cluster.local";
    private static final String CLAIM = "kubernetes.io";
    private static final Map<String, String> BINDABLE = Map.of("Pod", "pods", "Secret", "secrets", "Node", "nodes");

    private final Resources resources;
    private final Reads reads;

    Tokens(Resources resources, Reads reads) {
        this.resources = resources;
        this.reads = reads;
    }

    Reply issue(Address at, Writes.Order order) {
        JsonNode account = reads.get(at);
        Submission request = Submission.of(at, SpecialSubresource.TOKEN, order);
        ObjectNode metadata = Members.metadata(request.object());
        if (!metadata.path("name").asText(at.name()).equals(at.name())) {
            throw ApiException.invalid(
                    "authentication.k8s.io",
                    "TokenRequest",
                    at.name(),
                    List.of(new Cause("FieldValueInvalid", "metadata.name", "must be that of the service account")));
        }
        Instant now = Instant.now();
        metadata.put("namespace", at.namespace())
                .put("creationTimestamp", Timestamps.print(now))
                .setAll(reference(account));
        ObjectNode spec = request.object().withObjectProperty("spec");
        spec.set("audiences", audiencesOf(spec));
        Members.putDefault(spec, "expirationSeconds", IntNode.valueOf(3600));
        Instant end = now.plusSeconds(spec.path("expirationSeconds").asLong());

        ObjectNode claims = spec.objectNode()
                .put("iss", ISSUER)
                .put("sub", "system:serviceaccount:" + at.namespace() + ":" + at.name())
                .put("jti", UUID.randomUUID().toString())
                .put("iat", now.getEpochSecond())
                .put("nbf", now.getEpochSecond())
                .put("exp", end.getEpochSecond())
                .set("aud", spec.get("audiences"));
        ObjectNode subjects =
                claims.putObject(CLAIM).put("namespace", at.namespace()).set("serviceaccount", reference(account));
        if (spec.hasNonNull("boundObjectRef")) {
            JsonNode bound = spec.path("boundObjectRef");
            subjects.set(bound.path("kind").asText().toLowerCase(Locale.ROOT), reference(find(bound, at)));
        }
        request.object()
                .putObject("status")
                .put("token", signed(claims))
                .put("expirationTimestamp", Timestamps.print(end));
        return request.answered();
    }

    /** Those that the spec of a request or a review names, or else the server's own. */
    static JsonNode audiencesOf(JsonNode spec) {
        return spec.path("audiences").isEmpty()
                ? JsonNodeFactory.instance.arrayNode().add(ISSUER)
                : spec.path("audiences");
    }

    /** The service account that a token claims to be for. Nothing is verified. */
    static Optional<ObjectNode> userOf(String token) {
        String[] parts = token.split("\\.", -1);
        JsonNode claims;
        try {
            claims = JsonText.parse(Base64.getUrlDecoder().decode(parts.length == 3 ? parts[1] : "e30"));
        } catch (IllegalArgumentException notJwt) {
            return Optional.empty();
        }
        if (!claims.path(CLAIM).has("serviceaccount")) {
            return Optional.empty();
        }
        ObjectNode user = JsonNodeFactory.instance
                .objectNode()
                .put("username", claims.path("sub").asText())
                .put("uid", claims.path(CLAIM).at("/serviceaccount/uid").asText());
        user.putArray("groups")
                .add("system:serviceaccounts")
                .add("system:serviceaccounts:"
                        + claims.path(CLAIM).path("namespace").asText())
                .add("system:authenticated");
        user.putObject("extra")
                .putArray("authentication.kubernetes.io/credential-id")
                .add("JTI=" + claims.path("jti").asText());
        return Optional.of(user);
    }

    private JsonNode find(JsonNode reference, Address account) {
        String plural = BINDABLE.get(reference.path("kind").asText());
        String name = reference.path("name").asText();
        if (plural == null
                || !Kind.groupOf(reference.path("apiVersion").asText()).isEmpty()
                || name.isEmpty()) {
            throw new ApiException(400, "spec.boundObjectRef must name a Pod, a Secret or a Node");
        }
        Resource resource = resources.find("v1", plural).orElseThrow();
        Address at =
                new Address(resource, resource.kind().namespaced() ? account.namespace() : "", name, Subresource.NONE);
        JsonNode object = reads.get(at);
        if (at.isOf("Pod") && !object.at("/spec/serviceAccountName").asText().equals(account.name())) {
            throw new ApiException(400, "the Pod in spec.boundObjectRef runs as another service account");
        }
        at.requireMatch(JsonValues.shallowCopy(reference).retain("uid"), object);
        return object;
    }

    private static ObjectNode reference(JsonNode object) {
        return JsonValues.shallowCopy(object.path("metadata")).retain("name", "uid");
    }

    private static String signed(JsonNode claims) {
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        String content = Stream.of("{\"alg\":\"HS256\",\"typ\":\"JWT\"}", CompactJson.UNSORTED.print(claims))
                .map(part -> base64.encodeToString(part.getBytes(UTF_8)))
                .collect(Collectors.joining("."));
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
            return content + "." + base64.encodeToString(mac.doFinal(content.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has HmacSHA256", e);
        }
    }
}
