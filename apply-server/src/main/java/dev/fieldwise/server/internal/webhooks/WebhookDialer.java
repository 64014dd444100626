package dev.fieldwise.server.internal.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.auth.Loopback;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** Posts reviews to webhooks. It dials only loopback, the hosts that it is given and where Services are routed, and takes no proxy and no redirect. */
public final class WebhookDialer implements AutoCloseable {
    private static final int LARGEST_ANSWER = 4 * Limits.REQUEST_BYTES;
    private static final int DNS_NAME = 2;

    private final Set<String> hosts;
    private final Map<String, URI> routes = new ConcurrentHashMap<>();
    private final Map<String, SSLSocketFactory> socketsByBundle = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "fieldwise-webhook");
        thread.setDaemon(true);
        return thread;
    });
    private volatile Runnable onNewRoute = () -> {};

    /** Waits for the answer of a call that is under way. */
    interface Call {
        /** The {@code response} of the review. No message quotes it. */
        JsonNode await() throws IOException;
    }

    public WebhookDialer(Set<String> hosts) {
        this.hosts = Set.copyOf(hosts);
    }

    public void route(String namespace, String service, URI to) {
        if (to.getHost() == null || !List.of("http", "https").contains(String.valueOf(to.getScheme()))) {
            throw new IllegalArgumentException("a Service is routed to an http or https URL with a host");
        }
        routes.put(service + "." + namespace + ".svc", to);
        onNewRoute.run();
    }

    public void onNewRoute(Runnable listener) {
        onNewRoute = listener;
    }

    /** It is empty if that is out of reach. */
    Optional<String> addressOf(JsonNode clientConfig) {
        if (clientConfig.has("service")) {
            return Optional.ofNullable(routes.get(serviceOf(clientConfig)))
                    .map(to -> to.getScheme() + "://" + to.getRawAuthority()
                            + clientConfig.at("/service/path").asText(""));
        }
        try {
            String url = Members.text(clientConfig, "url");
            String host = String.valueOf(new URI(url).getHost());
            return Optional.of(url)
                    .filter(same -> url.startsWith("https://") && (hosts.contains(host) || Loopback.isNamedBy(host)));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Sends a request in a review of that type, under a new uid. */
    Call post(JsonNode clientConfig, String apiVersion, String kind, ObjectNode request, int seconds) {
        String uid = UUID.randomUUID().toString();
        ObjectNode review = TypeMeta.object(apiVersion, kind)
                .set("request", JsonValues.shallowCopy(request).put("uid", uid));
        byte[] body = CompactJson.UNSORTED.print(review).getBytes(UTF_8);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        Future<JsonNode> sent = threads.submit(() -> exchange(clientConfig, body, seconds));
        return () -> {
            JsonNode answer = await(sent, deadline);
            // Only v1 asks for all that.
            boolean fits = !apiVersion.endsWith("/v1")
                    || (answer.at("/response/uid").asText().equals(uid)
                            && Members.text(answer, "apiVersion").equals(apiVersion)
                            && Members.text(answer, "kind").equals(kind));
            if (!answer.path("response").isObject() || !fits) {
                throw new IOException(
                        "its answer is no " + kind + " of " + apiVersion + " with a response for the request's uid");
            }
            return answer.path("response");
        };
    }

    /** The first that a webhook takes, of those that there are. */
    static String versionAmong(JsonNode versions) {
        return Members.texts(versions).stream()
                .filter(List.of("v1", "v1beta1")::contains)
                .findFirst()
                .orElse("v1");
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private static JsonNode await(Future<JsonNode> sent, long deadline) throws IOException {
        try {
            return sent.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure
                    ? failure
                    : new IOException("its answer is no JSON, or its caBundle or path is malformed", e);
        } catch (TimeoutException e) {
            sent.cancel(true);
            throw new IOException("it did not answer in time", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the server is stopping", e);
        }
    }

    private JsonNode exchange(JsonNode clientConfig, byte[] body, int seconds)
            throws IOException, GeneralSecurityException {
        String address = addressOf(clientConfig)
                .orElseThrow(() -> new IOException(
                        clientConfig.has("service")
                                ? "the Service " + serviceOf(clientConfig) + " is not routed to a port"
                                : "its host is not loopback, nor one that this server may dial"));
        HttpURLConnection http = (HttpURLConnection)
                URI.create(address + "?timeout=" + seconds + "s").toURL().openConnection(Proxy.NO_PROXY);
        if (http instanceof HttpsURLConnection https) {
            https.setSSLSocketFactory(socketsFor(Members.text(clientConfig, "caBundle")));
            https.setHostnameVerifier(
                    (host, session) -> clientConfig.has("service") && names(session, serviceOf(clientConfig)));
        }
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout(seconds * 1000);
        http.setReadTimeout(seconds * 1000);
        http.setRequestProperty("Content-Type", "application/json");
        http.setRequestProperty("Accept", "application/json");
        http.setDoOutput(true);
        try (OutputStream out = http.getOutputStream()) {
            out.write(body);
        }
        if (http.getResponseCode() / 100 != 2) {
            throw new IOException("it answered with the status " + http.getResponseCode());
        }
        try (InputStream in = http.getInputStream()) {
            return JsonText.parse(in.readNBytes(LARGEST_ANSWER));
        }
    }

    private SSLSocketFactory socketsFor(String bundle) throws IOException, GeneralSecurityException {
        SSLSocketFactory known =
                bundle.isEmpty() ? HttpsURLConnection.getDefaultSSLSocketFactory() : socketsByBundle.get(bundle);
        if (known != null) {
            return known;
        }
        KeyStore authorities = KeyStore.getInstance(KeyStore.getDefaultType());
        authorities.load(null, null);
        for (Certificate each : CertificateFactory.getInstance("X.509")
                .generateCertificates(
                        new ByteArrayInputStream(Base64.getMimeDecoder().decode(bundle)))) {
            authorities.setCertificateEntry("authority " + authorities.size(), each);
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(authorities);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return socketsByBundle.computeIfAbsent(bundle, same -> context.getSocketFactory());
    }

    /** A routed webhook may have the certificate that it has in a cluster. */
    private static boolean names(SSLSession session, String service) {
        try {
            Collection<List<?>> names =
                    ((X509Certificate) session.getPeerCertificates()[0]).getSubjectAlternativeNames();
            return names != null
                    && (names.contains(List.of(DNS_NAME, service))
                            || names.contains(List.of(DNS_NAME, service.replaceFirst("[^.]*", "*"))));
        } catch (SSLPeerUnverifiedException | CertificateParsingException e) {
            return false;
        }
    }

    private static String serviceOf(JsonNode clientConfig) {
        return clientConfig.at("/service/name").asText() + "."
                + clientConfig.at("/service/namespace").asText() + ".svc";
    }
}
