package dev.fieldwise.kinds.internal.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.certificates.KeyPairs;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.io.IOException;
import java.util.List;

/** What Kubernetes does to a Secret. */
public final class Secrets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.selectableBy("type").columns(Secrets::columns);
    }

    @Override
    public void fillDefaults(Draft draft) {
        ObjectNode secret = draft.record();
        JsonNodes.forEachEntry(secret.path("stringData"), (key, text) -> Members.putSecretText(secret, key, text));
        secret.remove("stringData");
    }

    @Override
    public void validate(Field secret) {
        Field data = secret.get("data");
        long bytes = 0;
        for (Field entry : data.members()) {
            ConfigMaps.validateKey(entry);
            bytes += entry.bytes().length;
        }
        ConfigMaps.validateSize(data, bytes);
        validateForType(secret, data);
    }

    @Override
    public void validateUpdate(Field secret) {
        secret.get("type").immutable();
        ConfigMaps.validateImmutable(secret, "data");
    }

    @Override
    public void warn(Field secret) {
        if (secret.get("type").is("kubernetes.io/tls")) {
            KeyPairs.warn(secret.get("data").get("tls.crt"), secret.get("data").get("tls.key"));
        }
    }

    private static void validateForType(Field secret, Field data) {
        switch (secret.get("type").text()) {
            case "kubernetes.io/service-account-token" ->
                secret.at("metadata.annotations")
                        .get("kubernetes.io/service-account.name")
                        .required();
            case "kubernetes.io/dockercfg" -> validateDockerConfig(data.get(".dockercfg"));
            case "kubernetes.io/dockerconfigjson" -> validateDockerConfig(data.get(".dockerconfigjson"));
            case "kubernetes.io/basic-auth" -> {
                if (!hasKey(data.get("username")) && !hasKey(data.get("password"))) {
                    data.get("username").report(Reason.REQUIRED, "a username or a password is required", data);
                }
            }
            case "kubernetes.io/ssh-auth" -> data.get("ssh-privatekey").required();
            case "kubernetes.io/tls" -> {
                requireKey(data.get("tls.crt"));
                requireKey(data.get("tls.key"));
            }
            default -> {}
        }
    }

    private static void validateDockerConfig(Field entry) {
        requireKey(entry);
        if (hasKey(entry) && !isJsonObject(entry.bytes())) {
            entry.invalid("must be a JSON object");
        }
    }

    private static void requireKey(Field entry) {
        if (!hasKey(entry)) {
            entry.mustBeSet();
        }
    }

    /** A key counts even if its value is empty or null. */
    private static boolean hasKey(Field entry) {
        return !entry.json().isMissingNode();
    }

    /** The server takes null for an object too, and does not mind bytes that are not UTF-8. */
    private static boolean isJsonObject(byte[] bytes) {
        try (JsonParser parser = new JsonFactory().createParser(new String(bytes, ISO_8859_1))) {
            JsonToken first = parser.nextToken();
            parser.skipChildren();
            return (first == JsonToken.START_OBJECT || first == JsonToken.VALUE_NULL) && parser.nextToken() == null;
        } catch (StreamConstraintsException beyondOurLimits) {
            return true;
        } catch (IOException notJson) {
            return false;
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Type", "type"),
                Column.size("Data", "data").typed("string"),
                Column.AGE);
    }
}
