package dev.fieldwise.cli.internal.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.TemporaryFolder;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import java.io.IOException;
import java.io.Reader;
import java.net.URLEncoder;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Reads a cluster's API through one {@code kubectl proxy}. A kubectl for each request would take far longer, and holds itself to five requests a
 * second. The socket lies in a folder that only this user can enter.
 */
final class ApiProxy {
    private static final int AT_ONCE = 16;
    private static final int ATTEMPTS = 10;
    private static final int PAGE = 500;

    private final Console console;
    private final TemporaryFolder folder;
    private final Process kubectl;
    private final ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    private final Thread words;
    private volatile boolean isLoggedIn;

    /** What the server said. A failure's words stay out of it, since a webhook's can quote an object. */
    record Answer(int status, JsonNode body) {
        boolean isOk() {
            return status == 200;
        }

        boolean isMissing() {
            return status == 404;
        }

        boolean isForbidden() {
            return status == 403;
        }

        JsonNode orFail(String what) {
            if (!isOk()) {
                throw new BadInputException(what + " could not be read from the cluster, which answers " + status);
            }
            return body;
        }

        /** The items of a list, or else the one object. A failure has none. */
        List<JsonNode> objects() {
            return body.isArray() ? JsonNodes.values(body).toList() : isOk() ? List.of(body) : List.of();
        }
    }

    private record Response(int status, String text) {}

    ApiProxy(Kubectl program) {
        console = program.console();
        try {
            folder = TemporaryFolder.create();
        } catch (IOException e) {
            throw new BadInputException("reading a cluster needs a temporary folder that can be written");
        }
        console.atEnd(folder);
        console.atEnd(threads::shutdownNow);
        kubectl = program.proxy(folder.path().resolve("api"));
        console.atEnd(this::stop);
        words = new Thread(this::passOnWords);
        words.start();
    }

    /** The first request, which gives the server's version. */
    JsonNode logIn() {
        try {
            // It says "Starting to serve", or "Please enter Username", which no server takes any more.
            int first = kubectl.getInputStream().read();
            if (first == 'P') {
                throw new BadInputException("the kubeconfig's context has no credentials");
            }
            Response version =
                    first < 0 ? new Response(500, "") : joined(CompletableFuture.supplyAsync(this::version, threads));
            if (version.status == 500 || version.status == 401) {
                kubectl.toHandle().destroy();
                words.join(1000);
                throw new BadInputException(
                        version.status == 401
                                ? "the cluster refused the login"
                                : "the cluster could not be reached, or refused the login; kubectl's reason is above");
            }
            isLoggedIn = true;
            return JsonText.parse(version.text);
        } catch (IOException | InterruptedException | IllegalArgumentException e) {
            throw e instanceof BadInputException told
                    ? told
                    : new BadInputException("the server that kubectl points at does not answer as a cluster does");
        }
    }

    private Response version() {
        try {
            return send("/version");
        } catch (IOException e) {
            return new Response(500, "");
        }
    }

    Answer get(String path) {
        Response response = answered(path);
        try {
            return new Answer(
                    response.status,
                    response.status == 200 ? JsonText.parse(response.text) : MissingNode.getInstance());
        } catch (IllegalArgumentException notJson) {
            throw new BadInputException("the cluster's answer for " + path.replaceFirst("[?].*", "")
                    + " is cut short, or is not JSON, as a gateway's page would be");
        }
    }

    /** It is empty if the server refuses. */
    String text(String path) {
        Response response = answered(path);
        return response.status == 200 ? response.text : "";
    }

    /** The items of all pages, each with its kind. */
    Answer list(String path, String selector) {
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        String next = "";
        do {
            Answer page =
                    get(path + "?limit=" + PAGE + "&labelSelector=" + escaped(selector) + "&continue=" + escaped(next));
            if (!page.isOk()) {
                return page;
            }
            ObjectNode type = items.objectNode()
                    .put("apiVersion", Members.text(page.body, "apiVersion"))
                    .put("kind", Members.text(page.body, "kind").replaceFirst("List$", ""));
            Members.maps(page.body.path("items"))
                    .forEach(item -> items.addObject().<ObjectNode>setAll(type).setAll(item));
            next = page.body.at("/metadata/continue").asText("");
        } while (!next.isEmpty());
        return new Answer(200, items);
    }

    static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** Starts a request, and gives what waits for it. */
    <T> Supplier<T> start(Supplier<T> request) {
        CompletableFuture<T> running = CompletableFuture.supplyAsync(request, threads);
        return () -> joined(running);
    }

    /** Asks about each item, several at a time. The answers are in the items' order. */
    <T> Map<T, Answer> forEach(Collection<T> items, Function<T, Answer> ask) {
        Map<T, Supplier<Answer>> running = new LinkedHashMap<>();
        items.forEach(item -> running.computeIfAbsent(item, same -> start(() -> ask.apply(item))));
        Map<T, Answer> answers = new LinkedHashMap<>();
        console.forEach(
                "reading the cluster",
                List.copyOf(running.entrySet()),
                each -> answers.put(each.getKey(), each.getValue().get()));
        return answers;
    }

    static <T> T joined(CompletableFuture<T> future) {
        try {
            return future.orTimeout(Kubectl.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause
                    ? cause
                    : new BadInputException(
                            "the cluster gave no answer within " + Kubectl.PATIENCE.toMinutes() + " minutes");
        }
    }

    /** A busy server is asked again. kubectl's own failure is a 500 that is no Status. */
    private Response answered(String path) {
        try {
            Response response = send(path);
            for (int attempt = 1; response.status == 429 && attempt < ATTEMPTS; attempt++) {
                Thread.sleep(1000);
                response = send(path);
            }
            if (response.status == 401 || (response.status == 500 && !response.text.startsWith("{"))) {
                throw new IOException(response.status == 401 ? "it refused the login" : response.text.strip());
            }
            return response;
        } catch (IOException | InterruptedException e) {
            throw new BadInputException("the cluster could no longer be read: " + e.getMessage());
        }
    }

    /** Java's HTTP clients cannot reach such a socket. In HTTP/1.0 an answer is simply all that comes. */
    private Response send(String path) throws IOException {
        try (SocketChannel socket =
                SocketChannel.open(UnixDomainSocketAddress.of(folder.path().resolve("api")))) {
            socket.write(
                    UTF_8.encode(
                            "GET " + path
                                    + " HTTP/1.0\r\nHost: localhost\r\nAccept: application/json, */*\r\nUser-Agent: fieldwise\r\n\r\n"));
            String answer = new String(Channels.newInputStream(socket).readAllBytes(), UTF_8);
            int body = answer.indexOf("\r\n\r\n");
            if (body < 0) {
                throw new IOException("kubectl hung up");
            }
            return new Response(Integer.parseInt(answer.split(" ", 3)[1]), answer.substring(body + 4));
        }
    }

    /** Those of a login, which may ask the user to open a page. */
    private void passOnWords() {
        try (Reader errors = kubectl.errorReader(UTF_8)) {
            for (int letter = errors.read(); letter >= 0; letter = errors.read()) {
                if (!isLoggedIn) {
                    console.err().append((char) letter).flush();
                }
            }
        } catch (IOException stopped) {
            // It has been ended.
        }
    }

    private void stop() {
        kubectl.descendants().forEach(ProcessHandle::destroyForcibly);
        kubectl.destroyForcibly();
    }
}
