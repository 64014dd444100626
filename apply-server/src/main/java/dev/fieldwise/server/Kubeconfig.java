package dev.fieldwise.server;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.internal.http.Tls;
import dev.fieldwise.yaml.ManifestWriter;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the file that points a client at a server. */
final class Kubeconfig {
    private static final String NAME = "fieldwise";

    private Kubeconfig() {}

    static String of(URI url, @Nullable Tls tls, List<String> tokens) throws GeneralSecurityException {
        ObjectNode config = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", "v1")
                .put("kind", "Config")
                .put("current-context", NAME);
        ObjectNode cluster = addEntry(config, "cluster").put("server", url.toString());
        ObjectNode user = addEntry(config, "user");
        addEntry(config, "context").put("cluster", NAME).put("user", NAME).put("namespace", "default");
        if (tls != null) {
            cluster.put("certificate-authority-data", tls.authorityData());
            user.put("token", tokens.get(0));
        }
        return ManifestWriter.yaml(List.of(config));
    }

    private static ObjectNode addEntry(ObjectNode config, String sort) {
        return config.putArray(sort + "s").addObject().put("name", NAME).putObject(sort);
    }
}
