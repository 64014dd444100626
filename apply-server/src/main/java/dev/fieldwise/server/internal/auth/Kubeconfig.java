package dev.fieldwise.server.internal.auth;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.ManifestWriter;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;

/** The file that points a client at a server. For plain HTTP, the authority and the token are empty. */
public record Kubeconfig(String server, String authorityData, String token) {
    private static final String NAME = "fieldwise";
    private static final String TOKEN_PREFIX = NAME + "-";

    public static String randomToken() {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        return TOKEN_PREFIX + HexFormat.of().formatHex(secret);
    }

    public String text() {
        return ManifestWriter.yaml(List.of(tree()));
    }

    @Override
    public String toString() {
        return "Kubeconfig[" + server + "]";
    }

    private ObjectNode tree() {
        ObjectNode config = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", "v1")
                .put("kind", "Config")
                .put("current-context", NAME);
        ObjectNode cluster = addEntry(config, "cluster").put("server", server);
        ObjectNode user = addEntry(config, "user");
        addEntry(config, "context").put("cluster", NAME).put("user", NAME).put("namespace", "default");
        if (!token.isEmpty()) {
            cluster.put("certificate-authority-data", authorityData);
            user.put("token", token);
        }
        return config;
    }

    private static ObjectNode addEntry(ObjectNode config, String sort) {
        return config.putArray(sort + "s").addObject().put("name", NAME).putObject(sort);
    }
}
