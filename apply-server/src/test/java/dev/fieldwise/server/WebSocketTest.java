package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabric8.kubernetes.client.Config;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is expected here is what kube-apiserver does. */
@Timeout(60)
class WebSocketTest {
    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http http = new Http(SERVER);
    private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();

    @Test
    void sendsALineOfTextForEachEventAndAnswersPingAndClose() throws InterruptedException {
        http.post(MAPS, "{metadata: {name: a}, data: {k: é}}");
        WebSocket socket = open(authorized().subprotocols("any"), "");

        assertThat(socket.getSubprotocol()).isEqualTo("any");
        assertThat(frames.take())
                .startsWith("text {\"type\":\"ADDED\"")
                .contains("é")
                .endsWith("}\n");
        socket.sendText("ignored", true).join();
        socket.sendPing(UTF_8.encode("hello")).join();
        assertThat(frames.take()).isEqualTo("pong hello");
        http.delete(MAPS + "/a");
        assertThat(frames.take()).startsWith("text {\"type\":\"DELETED\"");
        socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
        assertThat(frames.take()).isEqualTo("close 1000");
    }

    @Test
    void sendsProtobufWithNoLengthBeforeIt() throws InterruptedException {
        http.post(MAPS, "{metadata: {name: a}}");
        open(authorized().header("Accept", "application/vnd.kubernetes.protobuf"), "");

        assertThat(frames.take()).startsWith("binary \n\5ADDED\22");
    }

    @Test
    void anErrorIsAnEventAndThenANormalClose() throws InterruptedException {
        open(authorized(), "&sendInitialEvents=true&resourceVersionMatch=NotOlderThan&resourceVersion=999999");

        assertThat(frames.take()).startsWith("text {\"type\":\"ERROR\"").contains("504");
        assertThat(frames.take()).isEqualTo("close 1000");
    }

    @Test
    void refusesBeforeTheUpgrade() {
        assertRefused(401, () -> open(anonymous(), ""));
        assertRefused(401, () -> open(anonymous().header("Authorization", "Bearer wrong"), ""));
        assertRefused(
                403, () -> open(http.client().newWebSocketBuilder().header("Authorization", "Bearer " + token()), ""));
        assertRefused(400, () -> open(authorized().subprotocols("one", "two"), ""));
        assertRefused(400, () -> open(authorized(), "&labelSelector=%3D%3D"));
        assertRefused(406, () -> open(authorized().header("Accept", "application/yaml"), ""));
    }

    @Test
    void takesTheTokenFromASubprotocolBesideAnother() {
        assertThat(open(anonymous().subprotocols(asSubprotocol(token()), "any"), "")
                        .getSubprotocol())
                .isEqualTo("any");
        assertRefused(401, () -> open(anonymous().subprotocols(asSubprotocol("wrong"), "any"), ""));
        assertRefused(401, () -> open(anonymous().subprotocols(asSubprotocol(token())), ""));
    }

    private static String asSubprotocol(String token) {
        return "base64url.bearer.authorization.k8s.io."
                + Base64.getUrlEncoder().withoutPadding().encodeToString(token.getBytes(UTF_8));
    }

    private static void assertRefused(int code, ThrowingCallable upgrade) {
        assertThatThrownBy(upgrade)
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(code));
    }

    private static String token() {
        return Config.fromKubeconfig(SERVER.kubeconfig().toFile()).getAutoOAuthToken();
    }

    private WebSocket.Builder anonymous() {
        return http.client().newWebSocketBuilder().header("Origin", SERVER.url().toString());
    }

    private WebSocket.Builder authorized() {
        return anonymous().header("Authorization", "Bearer " + token());
    }

    private WebSocket open(WebSocket.Builder builder, String query) {
        HttpRequest watch = http.request(MAPS + "?watch=true" + query).build();
        return builder.buildAsync(
                        URI.create(watch.uri().toString().replaceFirst("http", "ws")), new WebSocket.Listener() {
                            @Override
                            public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean isLast) {
                                return note(socket, "text " + text);
                            }

                            @Override
                            public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer bytes, boolean isLast) {
                                return note(socket, "binary " + UTF_8.decode(bytes));
                            }

                            @Override
                            public CompletionStage<?> onPong(WebSocket socket, ByteBuffer bytes) {
                                return note(socket, "pong " + UTF_8.decode(bytes));
                            }

                            @Override
                            public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                                return note(socket, "close " + code);
                            }
                        })
                .join();
    }

    private CompletionStage<?> note(WebSocket socket, String frame) {
        frames.add(frame);
        socket.request(1);
        return null;
    }
}
