package dev.fieldwise.handler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A real kube-apiserver on loopback, with the feature gates given. */
final class ReferenceServer implements AutoCloseable {
    static final String TOOLS = "FIELDWISE_TEST_TOOLS";

    private final Path folder;
    private final String url;
    private final String token;
    private final HttpClient client;

    ReferenceServer(Path folder, String gates) throws IOException, GeneralSecurityException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            url = "https://127.0.0.1:" + free.getLocalPort();
        }
        tool(gates, "start", folder.toString(), String.valueOf(URI.create(url).getPort()));
        token = Files.readString(folder.resolve("tokens.csv")).split(",", 2)[0];
        client = HttpClient.newBuilder()
                .sslContext(trusting(folder.resolve("certs/apiserver.crt")))
                .build();
    }

    /** The object after a forced apply, or a Status. */
    JsonNode apply(String path, JsonNode config, String manager) {
        return patch(path + "?force=true&fieldManager=" + manager, "apply-patch+yaml", config);
    }

    JsonNode patch(String path, String type, JsonNode body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/" + type)
                .method("PATCH", HttpRequest.BodyPublishers.ofString(body.toString()))
                .build();
        return JsonText.parse(client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body());
    }

    @Override
    public void close() throws IOException {
        tool("", "stop", folder.toString());
    }

    private static void tool(String gates, String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder("../tools/apiserver").redirectErrorStream(true);
        command.command().addAll(List.of(arguments));
        command.environment().put("FEATURE_GATES", gates);
        command.environment()
                .put("REFERENCE_TOOLS", Path.of(System.getenv(TOOLS), "..").toString());
        Process process = command.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
    }

    private static SSLContext trusting(Path certificate) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream pem = Files.newInputStream(certificate)) {
            store.setCertificateEntry(
                    "server", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
