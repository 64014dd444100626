package dev.fieldwise.manifests.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Files that SOPS has encrypted. Their keys and their clear values are known, and the other values are not. */
public final class Sops {
    private static final String MARK = "ENC[AES256_GCM,";

    private Sops() {}

    /** Passes a document on without the member that SOPS adds, unless it is encrypted so wholly that it does not say what it is. */
    public static void unwrap(Document document, Consumer<Document> objects, Consumer<Diagnostic> gaps) {
        JsonNode value = document.value();
        if (!isEncrypted(value.path("sops").path("mac"))) {
            objects.accept(document);
        } else if (Stream.of("/apiVersion", "/kind", "/metadata/name", "/metadata/namespace")
                .map(value::at)
                .anyMatch(Sops::isEncrypted)) {
            gaps.accept(Diagnostic.of(
                    Code.ENCRYPTED,
                    "even its kind or name is encrypted, so it is not read; encrypt only data and stringData"));
        } else {
            objects.accept(document.derived(JsonValues.shallowCopy(value).without("sops")));
        }
    }

    public static boolean isEncrypted(JsonNode value) {
        return value instanceof TextNode text && text.textValue().startsWith(MARK);
    }

    /** Whether it has an encrypted value at any depth. */
    public static boolean encrypts(JsonNode value) {
        for (JsonNode part : value) {
            if (encrypts(part)) {
                return true;
            }
        }
        return isEncrypted(value);
    }

    /** Whether it is a Secret that a generator made of encrypted files. */
    public static boolean encryptsFilesOf(JsonNode object) {
        return isSecret(object)
                && JsonNodes.values(object.path("data"))
                        .anyMatch(value -> decoded(value.asText()).contains(MARK));
    }

    /** A manifest that can be previewed: each encrypted value is taken to be the live one, or else is made up. */
    public static JsonNode withStandIns(JsonNode manifest, JsonNode live) {
        if (!isSecret(manifest)) {
            return replaced(manifest, live);
        }
        ObjectNode secret = JsonValues.shallowCopy(manifest);
        for (String map : List.of("data", "stringData")) {
            if (secret.get(map) instanceof ObjectNode given) {
                ObjectNode clear = JsonNodes.removeIf(given.deepCopy(), Sops::isEncrypted);
                secret.set(map, clear);
                JsonNodes.forEachEntry(given, (key, value) -> {
                    if (!clear.has(key)) {
                        // As JSON, it does for every type of Secret.
                        String stored = live.path("data")
                                .path(key)
                                .asText(Base64.getEncoder().encodeToString("{\"encrypted\":true}".getBytes(UTF_8)));
                        clear.put(key, map.equals("data") ? stored : decoded(stored));
                    }
                });
            }
        }
        return replaced(secret, live);
    }

    private static JsonNode replaced(JsonNode value, JsonNode live) {
        if (value instanceof ObjectNode map) {
            ObjectNode copy = map.objectNode();
            JsonNodes.forEachEntry(map, (name, member) -> copy.set(name, replaced(member, live.path(name))));
            return copy;
        }
        if (value instanceof ArrayNode list) {
            ArrayNode copy = list.arrayNode();
            list.forEach(item -> copy.add(replaced(item, live.path(copy.size()))));
            return copy;
        }
        if (!isEncrypted(value) || (live.isValueNode() && !live.isNull())) {
            return isEncrypted(value) ? live : value;
        }
        String text = value.asText();
        return text.endsWith("type:bool]")
                ? BooleanNode.FALSE
                : text.matches("(?s).*type:(int|float)]") ? IntNode.valueOf(1) : TextNode.valueOf("(encrypted)");
    }

    /** What is not base64 is refused elsewhere. */
    private static String decoded(String base64) {
        try {
            return new String(Base64.getMimeDecoder().decode(base64), UTF_8);
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }

    public static boolean isSecret(JsonNode object) {
        Target target = Target.of(object);
        return target.apiVersion().equals("v1") && target.kind().equals("Secret");
    }
}
