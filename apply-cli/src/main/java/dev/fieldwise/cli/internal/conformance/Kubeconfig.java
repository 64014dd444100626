package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.yaml.Document;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the current context of a kubeconfig goes, and as whom. fabric8 passes over some settings in silence, so each is either
 * supplied here or refused. No message quotes the file, which holds credentials.
 */
final class Kubeconfig {
    private static final Set<String> CLUSTER_SETTINGS = Set.of(
            "server",
            "certificate-authority",
            "certificate-authority-data",
            "insecure-skip-tls-verify",
            "proxy-url",
            "disable-compression",
            "extensions");
    private static final Set<String> USER_SETTINGS = Set.of(
            "client-certificate",
            "client-certificate-data",
            "client-key",
            "client-key-data",
            "token",
            "tokenFile",
            "username",
            "password",
            "exec",
            "auth-provider",
            "as",
            "as-uid",
            "as-groups",
            "as-user-extra",
            "extensions");

    private final Path file;
    private final Part cluster;
    private final Part user;

    Kubeconfig(Path file, InputFiles files) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": there is no such file");
        }
        this.file = file;
        Part root = new Part(firstDocument(files), JsonPointer.empty());
        Part context = named(root, "context", root.get("current-context")).orElseThrow(this::namesNoServer);
        this.cluster = named(root, "cluster", context.get("cluster"))
                .filter(found -> found.has("server"))
                .orElseThrow(this::namesNoServer);
        Part userName = context.get("user");
        this.user = userName.isSet()
                ? named(root, "user", userName).orElseThrow(() -> userName.refusal("the file has no such user"))
                : userName;
        checkCluster();
        checkUser();
    }

    Path file() {
        return file;
    }

    /** All but {@link #impersonation}. This runs the user's {@code exec} plugin. */
    Config config() {
        // Else, when it renews a token, fabric8 would prefer one from the environment.
        System.setProperty(Config.KUBERNETES_DISABLE_AUTO_CONFIG_SYSTEM_PROPERTY, "true");
        Config config;
        try {
            config = Config.fromKubeconfig(file.toFile());
        } catch (RuntimeException unreadable) {
            throw namesNoServer();
        }
        config.setMasterUrl(cluster.get("server").text());
        if (cluster.has("proxy-url")) {
            config.setHttpProxy(cluster.get("proxy-url").text());
            config.setHttpsProxy(cluster.get("proxy-url").text());
        }
        boolean hasCertificate = isSet(config.getClientCertFile(), config.getClientCertData())
                && isSet(config.getClientKeyFile(), config.getClientKeyData());
        user.require(!namesCertificate() || hasCertificate, "a client certificate and its key must come together");
        user.get("exec")
                .requireIfSet(
                        hasCertificate || isSet(config.getAutoOAuthToken()),
                        "this plugin gave no credential. It must print only an ExecCredential, and ask for no input");
        if (user.has("token", "tokenFile")) {
            token();
            config.setOauthTokenProvider(this::token);
        }
        return config;
    }

    /** The headers that every request needs. */
    List<Map.Entry<String, String>> impersonation() {
        List<Map.Entry<String, String>> headers = new ArrayList<>();
        addHeader(headers, "Impersonate-User", user.get("as"));
        addHeader(headers, "Impersonate-Uid", user.get("as-uid"));
        user.get("as-groups").items().forEach(group -> addHeader(headers, "Impersonate-Group", group));
        Part extra = user.get("as-user-extra");
        for (String key : extra.keys()) {
            extra.get(key)
                    .items()
                    .forEach(value -> addHeader(headers, "Impersonate-Extra-" + Cluster.encode(key), value));
        }
        return headers;
    }

    /** Read for each request, since such a file is renewed in place. As in kubectl, it wins over a token while it is there. */
    private String token() {
        String token = user.get("token").text();
        if (user.has("tokenFile")) {
            try {
                token = Files.readString(
                                file.resolveSibling(user.get("tokenFile").text()))
                        .strip();
            } catch (IOException unreadable) {
                user.get("tokenFile").require(user.has("token"), "this tokenFile cannot be read");
            }
        }
        user.require(token.matches("[ -~]+"), "the token must be one line of ASCII");
        return token;
    }

    private void checkCluster() {
        cluster.get("tls-server-name").requireIfSet(false, "conformance cannot heed tls-server-name");
        requireKnown(cluster, CLUSTER_SETTINGS);
        Part server = cluster.get("server");
        server.require(
                server.text().matches("https?://[^@?#\\s]+"),
                "the server must be an http or https URL, with no login or query");
        Part proxy = cluster.get("proxy-url");
        proxy.requireIfSet(
                proxy.text().matches("http://.+:\\d+/?"),
                "conformance can heed only a proxy-url of the form http://HOST:PORT");
    }

    private void checkUser() {
        requireKnown(user, USER_SETTINGS);
        long logins =
                Stream.of("username", "exec", "auth-provider").filter(user::has).count()
                        + (user.has("token", "tokenFile") ? 1 : 0);
        user.require(
                logins <= 1 && !(user.has("exec") && namesCertificate()), "this user has two ways to log in; keep one");
        user.require(user.has("username") == user.has("password"), "a username and a password must come together");
        Part provider = user.get("auth-provider");
        provider.requireIfSet(
                provider.get("name").text().equals("oidc"), "conformance can heed no auth-provider but oidc");
        user.require(
                user.has("as") || !user.has("as-uid", "as-groups", "as-user-extra"),
                "as-uid, as-groups and as-user-extra need as");
    }

    private boolean namesCertificate() {
        return user.has("client-certificate", "client-certificate-data", "client-key", "client-key-data");
    }

    private static void requireKnown(Part section, Set<String> settings) {
        for (String name : section.keys()) {
            section.get(name).requireIfSet(settings.contains(name), "conformance does not know this setting");
        }
    }

    /** Java's HTTP client would garble any other character than ASCII, and so name somebody else. */
    private static void addHeader(List<Map.Entry<String, String>> headers, String name, Part part) {
        if (part.isSet()) {
            part.require(
                    part.value().isTextual() && part.text().matches("[ -~]+"),
                    "conformance can impersonate only with ASCII text");
            headers.add(Map.entry(name, part.text()));
        }
    }

    private static Optional<Part> named(Part root, String kind, Part name) {
        List<Part> found = root.get(kind + "s")
                .items()
                .filter(item -> item.get("name").text().equals(name.text()))
                .toList();
        if (found.size() > 1) {
            throw found.get(1).refusal("an earlier " + kind + " has the same name");
        }
        return found.stream().findFirst().map(item -> item.get(kind));
    }

    private Document firstDocument(InputFiles files) {
        try {
            return files.parse(file.toString(), files.bytes(file.toString())).get(0);
        } catch (RuntimeException unreadable) {
            throw namesNoServer();
        }
    }

    private BadInputException namesNoServer() {
        return new BadInputException(file + ": this is not a kubeconfig whose current context names a server");
    }

    private static boolean isSet(String... alternatives) {
        return Stream.of(alternatives).anyMatch(text -> text != null && !text.isEmpty());
    }

    private record Part(Document document, JsonPointer place) {
        JsonNode value() {
            return document.value().at(place);
        }

        Part get(String name) {
            return new Part(document, place.appendProperty(name));
        }

        List<String> keys() {
            requireIfSet(value().isObject(), "this must be a map");
            return value().properties().stream().map(Map.Entry::getKey).toList();
        }

        Stream<Part> items() {
            requireIfSet(value().isArray(), "this must be a list");
            return IntStream.range(0, value().size()).mapToObj(index -> new Part(document, place.appendIndex(index)));
        }

        void requireIfSet(boolean holds, String fault) {
            require(holds || !isSet(), fault);
        }

        void require(boolean holds, String fault) {
            if (!holds) {
                throw refusal(fault);
            }
        }

        BadInputException refusal(String fault) {
            return new BadInputException(document.position(place) + ": " + fault);
        }

        boolean has(String... anyOf) {
            return Stream.of(anyOf).map(this::get).anyMatch(Part::isSet);
        }

        boolean isSet() {
            return !value().isEmpty() || !text().isEmpty();
        }

        String text() {
            return value().isNull() ? "" : value().asText();
        }
    }
}
