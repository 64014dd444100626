package dev.fieldwise.server.internal.auth;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;

/** The file that points a client at a server. For plain HTTP, the authority and the token are empty. */
public record ServerKubeconfig(String server, String authorityData, String token) {
    private static final String NAME = "fieldwise";
    private static final String TOKEN_PREFIX = NAME + "-";
    private static final String URL = "https?://(localhost|[\\d.]+|\\[.+]):\\d+";

    public static String randomToken() {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        return TOKEN_PREFIX + HexFormat.of().formatHex(secret);
    }

    /**
     * Whether a text holds only what a server of ours wrote, now or in an earlier release. Where its credentials are none, or ones
     * that we made up, kubectl may also have rewritten it to set a namespace.
     */
    public static boolean isOurs(String text) {
        List<JsonNode> documents;
        try {
            documents = new ManifestReader(warning -> {}).values("kubeconfig", text);
        } catch (IllegalArgumentException notYaml) {
            return false;
        }
        if (documents.size() != 1 || !(documents.get(0) instanceof ObjectNode found)) {
            return false;
        }
        ServerKubeconfig ours = new ServerKubeconfig(
                found.at("/clusters/0/cluster/server").asText(),
                found.at("/clusters/0/cluster/certificate-authority-data").asText(),
                found.at("/users/0/user/token").asText());
        if (!ours.server.matches(URL)) {
            return false;
        }
        if (!ours.token.isEmpty() && !ours.token.startsWith(TOKEN_PREFIX)) {
            return text.lines().toList().equals(ours.text().lines().toList());
        }
        if (found.at("/contexts/0/context") instanceof ObjectNode context) {
            context.put("namespace", "default");
        }
        if (found.path("preferences").equals(found.objectNode())) {
            found.remove("preferences");
        }
        return found.equals(ours.tree()) && !text.contains("#");
    }

    public String text() {
        return ManifestWriter.yaml(List.of(tree()));
    }

    /** As a Pod in that namespace has it. */
    public String textFor(String namespace, String otherToken) {
        ObjectNode config = new ServerKubeconfig(server, authorityData, otherToken).tree();
        config.withObject("/contexts/0/context").put("namespace", namespace);
        return ManifestWriter.yaml(List.of(config));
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
