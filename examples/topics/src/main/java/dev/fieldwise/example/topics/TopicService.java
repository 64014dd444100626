package dev.fieldwise.example.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves {@code /topics/NAME} on loopback. It asks for no login. */
public final class TopicService implements AutoCloseable {
    private static final Pattern PATH = Pattern.compile("/topics/([\\w.-]{1,249})");
    private static final int LARGEST_BODY = 1 << 20;

    private final ExecutorService threads = Executors.newFixedThreadPool(8);
    private final Topics topics;
    private final HttpServer server;

    TopicService(String jdbcUrl, int port) throws IOException, SQLException {
        topics = new Topics(new TopicTable(jdbcUrl));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Takes a JDBC URL, and listens on port 8080. */
    public static void main(String[] args) throws IOException, SQLException {
        System.out.println("serving on port " + new TopicService(args[0], 8080).port());
    }

    int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Topics.Answer answer = answer(exchange);
            byte[] body = answer.body().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", answer.mediaType());
            exchange.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private Topics.Answer answer(HttpExchange exchange) throws IOException {
        Matcher path = PATH.matcher(exchange.getRequestURI().getPath());
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
        if (!path.matches() || body.length > LARGEST_BODY) {
            return Topics.Answer.of(path.matches() ? 413 : 404);
        }
        String manager = exchange.getRequestHeaders().getFirst("Field-Manager");
        try {
            return switch (exchange.getRequestMethod()) {
                case "GET" -> topics.get(path.group(1));
                case "PUT" -> topics.replace(path.group(1), body, manager);
                case "PATCH" ->
                    topics.apply(
                            path.group(1),
                            body,
                            manager,
                            "force".equals(exchange.getRequestURI().getQuery()));
                default -> Topics.Answer.of(405);
            };
        } catch (SQLException e) {
            System.err.println("the database failed with the state " + e.getSQLState());
            return Topics.Answer.of(503);
        }
    }
}
