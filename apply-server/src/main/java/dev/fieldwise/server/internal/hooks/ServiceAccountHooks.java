package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.TokenSigner;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Reads;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** Issues and verifies tokens for service accounts. They have a cluster's claims, and hold only at this server, until it stops. */
public record ServiceAccountHooks(Resources resources, Reads reads, TokenSigner signer) implements StorageHooks {
    private static final String CLAIM = "kubernetes.io";
    private static final String EXTRA = "authentication.kubernetes.io/";
    private static final Map<String, String> BINDABLE = Map.of("Pod", "pods", "Secret", "secrets", "Node", "nodes");

    @Override
    public Map<Subresource, Post> posts() {
        return Map.of(Subresource.TOKEN, this::issue);
    }

    private Reply issue(Address at, Writes.Order order) {
        JsonNode account = reads.get(at);
        PostedObject request = PostedObject.of(at, Subresource.TOKEN, order);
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
                .put("iss", Authentication.AUDIENCE)
                .put("sub", new ServiceAccount(at.namespace(), at.name()).userName())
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
                .put("token", signer.sign(claims))
                .put("expirationTimestamp", Timestamps.print(end));
        return request.answered();
    }

    /** One that never expires, and holds whether or not the account exists, so that it outlasts a reset. */
    public String lastingToken(ServiceAccount account) {
        ObjectNode claims = JsonNodeFactory.instance
                .objectNode()
                .put("jti", UUID.randomUUID().toString())
                .put("exp", Long.MAX_VALUE);
        claims.putArray("aud").add(Authentication.AUDIENCE);
        claims.putObject(CLAIM)
                .put("namespace", account.namespace())
                .putObject("serviceaccount")
                .put("name", account.name());
        return signer.sign(claims);
    }

    /** Those that the spec of a request or a review names, or else the server's own. */
    static JsonNode audiencesOf(JsonNode spec) {
        return spec.path("audiences").isEmpty()
                ? JsonNodeFactory.instance.arrayNode().add(Authentication.AUDIENCE)
                : spec.path("audiences");
    }

    /** Nobody's, once it has expired, or its account or the object that it is bound to has gone. */
    public Optional<Authentication.Bearer> verify(String token) {
        return signer.claimsOf(token)
                .filter(claims ->
                        Instant.now().getEpochSecond() < claims.path("exp").asLong())
                .filter(claims -> Stream.of("serviceaccount", "pod", "secret", "node")
                        .filter(kind -> claims.path(CLAIM).path(kind).has("uid"))
                        .allMatch(kind -> exists(kind, claims.path(CLAIM))))
                .map(claims -> new Authentication.Bearer(userOf(claims), Members.texts(claims.path("aud"))));
    }

    private boolean exists(String kind, JsonNode subjects) {
        JsonNode named = subjects.path(kind);
        Address at = resources
                .builtIn("v1", kind + "s")
                .at(subjects.path("namespace").asText(), named.path("name").asText());
        try {
            return reference(reads.get(at)).equals(named);
        } catch (ApiException gone) {
            return false;
        }
    }

    private static UserInfo userOf(JsonNode claims) {
        JsonNode subjects = claims.path(CLAIM);
        Map<String, List<String>> extra = new TreeMap<>();
        extra.put(EXTRA + "credential-id", List.of("JTI=" + claims.path("jti").asText()));
        for (String kind : List.of("pod", "node")) {
            JsonNodes.forEachEntry(
                    subjects.path(kind),
                    (field, value) -> extra.put(EXTRA + kind + "-" + field, List.of(value.asText())));
        }
        ServiceAccount account = new ServiceAccount(
                subjects.path("namespace").asText(),
                subjects.at("/serviceaccount/name").asText());
        return new UserInfo(
                account.userName(), subjects.at("/serviceaccount/uid").asText(), account.groups(), extra);
    }

    private JsonNode find(JsonNode reference, Address account) {
        String plural = BINDABLE.get(reference.path("kind").asText());
        String name = reference.path("name").asText();
        if (plural == null
                || !Kind.groupOf(reference.path("apiVersion").asText()).isEmpty()
                || name.isEmpty()) {
            throw new ApiException(400, "spec.boundObjectRef must name a Pod, a Secret or a Node");
        }
        Address at = resources.builtIn("v1", plural).at(account.namespace(), name);
        JsonNode object = reads.get(at);
        if (reference.path("kind").asText().equals("Pod")
                && !object.at("/spec/serviceAccountName").asText().equals(account.name())) {
            throw new ApiException(400, "the Pod in spec.boundObjectRef runs as another service account");
        }
        at.requireMatch(JsonValues.shallowCopy(reference).retain("uid"), object);
        return object;
    }

    private static ObjectNode reference(JsonNode object) {
        return JsonValues.shallowCopy(object.path("metadata")).retain("name", "uid");
    }
}
