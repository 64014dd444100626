package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.bench.Table.Amount;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import dev.fieldwise.yaml.ManifestReader;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Times the server's start, and has clients apply to it and to kube-apiserver. Each apply changes an image, so each is stored. */
final class ServerReport {
    private static final int STARTS = 21;
    private static final int CLIENTS = 8;
    private static final Duration WARM_UP = Duration.ofSeconds(40);
    private static final Duration MEASURING = Duration.ofSeconds(10);

    private ServerReport() {}

    static Table run() throws IOException {
        Table table = new Table();
        List<Double> starts = new ArrayList<>();
        while (starts.size() < STARTS) {
            long start = System.nanoTime();
            try (ApplyServer server = ApplyServer.builder().start();
                    InputStream answer = get(server, "/api/v1/namespaces/default")) {
                Bench.check(JsonText.parse(answer.readAllBytes()).has("status"), "a namespace");
                starts.add((double) (System.nanoTime() - start));
            }
        }
        table.row("from start to the first answer, the first time in a JVM", Amount.time(starts.get(0)));
        table.row("the same in a warm JVM", Amount.time(Bench.median(starts)), "", "", "under 100 ms");

        double reference = appliesPerSecond(Files.readString(Bench.work().resolve("reference/kubeconfig")));
        try (ApplyServer server = ApplyServer.builder()
                .store(EtcdStore.at(List.of(URI.create(System.getProperty("bench.etcd")))))
                .start()) {
            double ours = appliesPerSecond(server.kubeconfig());
            table.row(
                    "applies a second on etcd, beside kube-apiserver",
                    Math.round(ours),
                    Math.round(reference),
                    "%.1f times as many".formatted(ours / reference));
        }
        try (ApplyServer server = ApplyServer.builder().start()) {
            table.row("applies a second in memory", Math.round(appliesPerSecond(server.kubeconfig())));
        }
        return table;
    }

    /** With the JDK's own client, since fabric8's start would take longer than the server's. */
    private static InputStream get(ApplyServer server, String path) throws IOException {
        JsonNode config = new ManifestReader(warning -> {})
                .values("kubeconfig", server.kubeconfig())
                .get(0);
        byte[] authority =
                config.at("/clusters/0/cluster/certificate-authority-data").binaryValue();
        HttpsURLConnection connection =
                (HttpsURLConnection) server.url().resolve(path).toURL().openConnection();
        connection.setRequestProperty(
                "Authorization", "Bearer " + config.at("/users/0/user/token").asText());
        try {
            KeyStore trusted = KeyStore.getInstance("JKS");
            trusted.load(null, null);
            trusted.setCertificateEntry(
                    "server",
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(authority)));
            TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
            trust.init(trusted);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            connection.setSSLSocketFactory(tls.getSocketFactory());
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
        return connection.getInputStream();
    }

    private static double appliesPerSecond(String kubeconfig) {
        Config config = Config.fromKubeconfig(kubeconfig);
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try (HttpClient client = HttpClientUtils.getHttpClientFactory()
                .newBuilder(config)
                .preferHttp11()
                .build()) {
            Instant from = Instant.now().plus(WARM_UP);
            List<CompletableFuture<Integer>> counts = IntStream.range(0, CLIENTS)
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> applyInTurn(client, config.getMasterUrl(), "web-" + index, from), threads))
                    .toList();
            return counts.stream().mapToInt(CompletableFuture::join).sum() / (double) MEASURING.toSeconds();
        } finally {
            threads.shutdown();
        }
    }

    /** It counts the applies after the given time. */
    private static int applyInTurn(HttpClient client, String server, String name, Instant from) {
        ObjectNode config = Case.named("image").config();
        config.putObject("metadata").put("name", name);
        config.withObject("/spec/template/spec/containers/0").put("image", "IMAGE");
        String template = config.toString();
        String url = server + "apis/apps/v1/namespaces/default/deployments/" + name + "?fieldManager=" + Case.MANAGER;
        int counted = 0;
        for (int version = 0; Instant.now().isBefore(from.plus(MEASURING)); version++) {
            String image = "web:" + version;
            HttpResponse<String> response = client.sendAsync(
                            client.newHttpRequestBuilder()
                                    .uri(url)
                                    .patch("application/apply-patch+yaml", template.replace("IMAGE", image))
                                    .build(),
                            String.class)
                    .join();
            Bench.check(response.isSuccessful() && response.body().contains(image), response.body());
            counted += Instant.now().isAfter(from) ? 1 : 0;
        }
        return counted;
    }
}
