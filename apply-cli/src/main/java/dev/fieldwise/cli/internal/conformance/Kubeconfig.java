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
    private final Document document;
    private final Part cluster;
    private final Part user;

    Kubeconfig(Path file, InputFiles files) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": there is no such file");
        }
        this.file = file;
        this.document = firstDocument(files);
        Part root = new Part(document.value(), JsonPointer.empty());
        Part context = named(root, "context", root.get("current-context")).orElseThrow(this::namesNoServer);
        this.cluster = named(root, "cluster", context.get("cluster"))
                .filter(found -> found.has("server"))
                .orElseThrow(this::namesNoServer);
        this.user = context.has("user")
                ? named(root, "user", context.get("user"))
                        .orElseThrow(() -> refusal(context.get("user"), "the file has no such user"))
                : context.get("user");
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
        require(!namesCertificate() || hasCertificate, user, "a client certificate and its key must come together");
        require(
                !user.has("exec") || hasCertificate || isSet(config.getAutoOAuthToken()),
                user.get("exec"),
                "this plugin gave no credential. It must print only an ExecCredential, and ask for no input");
        if (user.has("token", "tokenFile")) {
            token();
            config.setOauthTokenProvider(this::token);
        }
        return config;
    }

    /** The headers that every request needs. */
    List<Map.Entry<String, String>> impersonation() {
        List<Map.Entry<String, Part>> headers = new ArrayList<>();
        headers.add(Map.entry("Impersonate-User", user.get("as")));
        headers.add(Map.entry("Impersonate-Uid", user.get("as-uid")));
        itemsOf(user.get("as-groups")).forEach(group -> headers.add(Map.entry("Impersonate-Group", group)));
        Part extra = user.get("as-user-extra");
        require(!extra.isSet() || extra.value().isObject(), extra, "this must be a map");
        extra.value()
                .fieldNames()
                .forEachRemaining(key -> itemsOf(extra.get(key))
                        .forEach(value -> headers.add(Map.entry("Impersonate-Extra-" + Cluster.encode(key), value))));
        return headers.stream()
                .filter(header -> header.getValue().isSet())
                .map(header -> Map.entry(header.getKey(), headerText(header.getValue())))
                .toList();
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
                require(user.has("token"), user.get("tokenFile"), "this tokenFile cannot be read");
            }
        }
        require(token.matches("[ -~]+"), user, "the token must be one line of ASCII");
        return token;
    }

    private void checkCluster() {
        require(
                !cluster.has("tls-server-name"),
                cluster.get("tls-server-name"),
                "conformance cannot heed tls-server-name");
        requireKnown(cluster, CLUSTER_SETTINGS);
        require(
                cluster.get("server").text().matches("https?://[^@?#\\s]+"),
                cluster.get("server"),
                "the server must be an http or https URL, with no login or query");
        require(
                !cluster.has("proxy-url") || cluster.get("proxy-url").text().matches("http://.+:\\d+/?"),
                cluster.get("proxy-url"),
                "conformance can heed only a proxy-url of the form http://HOST:PORT");
    }

    private void checkUser() {
        requireKnown(user, USER_SETTINGS);
        long logins = Stream.of(
                        user.has("token", "tokenFile"),
                        user.has("username"),
                        user.has("exec"),
                        user.has("auth-provider"))
                .filter(isUsed -> isUsed)
                .count();
        require(
                logins <= 1 && !(user.has("exec") && namesCertificate()),
                user,
                "this user has two ways to log in; keep one");
        require(user.has("username") == user.has("password"), user, "a username and a password must come together");
        require(
                !user.has("auth-provider")
                        || user.get("auth-provider").get("name").text().equals("oidc"),
                user.get("auth-provider"),
                "conformance can heed no auth-provider but oidc");
        require(
                user.has("as") || !user.has("as-uid", "as-groups", "as-user-extra"),
                user,
                "as-uid, as-groups and as-user-extra need as");
    }

    private boolean namesCertificate() {
        return user.has("client-certificate", "client-certificate-data", "client-key", "client-key-data");
    }

    private void requireKnown(Part section, Set<String> settings) {
        require(!section.isSet() || section.value().isObject(), section, "this must be a map");
        section.value()
                .fieldNames()
                .forEachRemaining(name -> require(
                        settings.contains(name) || !section.has(name),
                        section.get(name),
                        "conformance does not know this setting"));
    }

    /** Java's HTTP client would garble any other character, and so name somebody else. */
    private String headerText(Part part) {
        require(
                part.value().isTextual() && part.text().matches("[ -~]+"),
                part,
                "conformance can impersonate only with ASCII text");
        return part.text();
    }

    private Optional<Part> named(Part root, String kind, Part name) {
        List<Part> found = itemsOf(root.get(kind + "s"))
                .filter(item -> item.get("name").text().equals(name.text()))
                .toList();
        if (found.size() > 1) {
            throw refusal(found.get(1), "an earlier " + kind + " has the same name");
        }
        return found.stream().findFirst().map(item -> item.get(kind));
    }

    private Stream<Part> itemsOf(Part list) {
        require(!list.isSet() || list.value().isArray(), list, "this must be a list");
        return IntStream.range(0, list.value().size())
                .mapToObj(
                        index -> new Part(list.value().get(index), list.place().appendIndex(index)));
    }

    private Document firstDocument(InputFiles files) {
        try {
            return files.parse(file.toString(), files.bytes(file.toString())).stream()
                    .findFirst()
                    .orElseThrow();
        } catch (RuntimeException unreadable) {
            throw namesNoServer();
        }
    }

    private void require(boolean holds, Part part, String fault) {
        if (!holds) {
            throw refusal(part, fault);
        }
    }

    private BadInputException refusal(Part part, String fault) {
        return new BadInputException(document.position(part.place()) + ": " + fault);
    }

    private BadInputException namesNoServer() {
        return new BadInputException(file + ": this is not a kubeconfig whose current context names a server");
    }

    private static boolean isSet(String... alternatives) {
        return Stream.of(alternatives).anyMatch(text -> text != null && !text.isEmpty());
    }

    private record Part(JsonNode value, JsonPointer place) {
        Part get(String name) {
            return new Part(value.path(name), place.appendProperty(name));
        }

        boolean has(String... anyOf) {
            return Stream.of(anyOf).map(this::get).anyMatch(Part::isSet);
        }

        boolean isSet() {
            return !value.isEmpty() || !text().isEmpty();
        }

        String text() {
            return value.isNull() ? "" : value.asText();
        }
    }
}
