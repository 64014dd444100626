package dev.fieldwise.server.internal.http;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.server.internal.auth.WebSocketRequest;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.status.ApiException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.WebSocketComponents;
import org.eclipse.jetty.websocket.core.server.Handshaker;
import org.eclipse.jetty.websocket.core.server.WebSocketNegotiator;
import org.jspecify.annotations.Nullable;

/** A watch over a WebSocket, as kube-apiserver serves it: a frame for each event, of text for JSON and binary for protobuf. */
final class WebSocketWatch extends WatchResponse implements FrameHandler {
    /** They serve only extensions, which a watch has none of, so they are never started. */
    private static final class Jetty {
        static final Handshaker HANDSHAKER = Handshaker.newInstance();
        static final WebSocketComponents COMPONENTS = new WebSocketComponents();
    }

    private final long patienceMillis;
    private volatile @Nullable CoreSession session;

    WebSocketWatch(Registry registry, Address collection, ApiRequest call, Response response, Callback done) {
        super(registry, collection, call, response, done);
        this.patienceMillis = connection.getIdleTimeout();
    }

    @Override
    void open() {
        Request request = response.getRequest();
        List<String> subprotocols = WebSocketRequest.subprotocolsOf(request);
        if (subprotocols.size() > 1) {
            throw new ApiException(400, "a watch takes at most one WebSocket subprotocol");
        }
        if (!request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_VERSION, "13")
                || !request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_KEY)) {
            response.getHeaders().put(HttpHeader.SEC_WEBSOCKET_VERSION, "13");
            throw new ApiException(400, "a WebSocket needs version 13 and a key");
        }
        if (request.isSecure() && !request.getHeaders().contains(HttpHeader.ORIGIN)) {
            throw new ApiException(403, "a WebSocket needs an Origin header");
        }
        WebSocketNegotiator negotiator = (asked, answer, refusal) -> {
            subprotocols.forEach(answer::setAcceptedSubProtocol);
            answer.setExtensions(List.of());
            subscribe();
            return this;
        };
        Request.addCompletionListener(request, failure -> {
            if (failure != null) {
                unsubscribe();
            }
        });
        if (!Jetty.HANDSHAKER.upgradeRequest(negotiator, request, response, done, Jetty.COMPONENTS, null)) {
            unsubscribe();
            throw new ApiException(400, "the request is no WebSocket handshake");
        }
    }

    @Override
    public void onOpen(CoreSession opened, Callback callback) {
        session = opened;
        opened.setAutoFragment(false);
        opened.setMaxFrameSize(Integer.MAX_VALUE);
        opened.setIdleTimeout(Duration.ZERO);
        callback.succeeded();
        opened.demand();
        begin();
    }

    /** What a client sends is ignored, but for a ping. Jetty answers a close. */
    @Override
    public void onFrame(Frame frame, Callback callback) {
        CoreSession open = requireNonNull(session);
        Callback readOn = Callback.from(
                () -> {
                    callback.succeeded();
                    if (frame.getOpCode() != OpCode.CLOSE) {
                        open.demand();
                    }
                },
                callback::failed);
        if (frame.getOpCode() == OpCode.PING) {
            open.sendFrame(new Frame(OpCode.PONG, frame.getPayload()), readOn, false);
        } else {
            readOn.succeeded();
        }
    }

    @Override
    public void onError(Throwable cause, Callback callback) {
        callback.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback callback) {
        unsubscribe();
        callback.succeeded();
    }

    @Override
    Optional<ByteBuffer> next() {
        return stream.next().map(event -> ByteBuffer.wrap(form.encodeMessage(event)));
    }

    @Override
    void write(ByteBuffer piece, Callback written) {
        byte type = form.encoding() == Encoding.PROTOBUF ? OpCode.BINARY : OpCode.TEXT;
        Scheduler.Task timeout = dropLater();
        requireNonNull(session).sendFrame(new Frame(type, piece), Callback.from(timeout::cancel, written), false);
    }

    @Override
    void finish(@Nullable Throwable failure) {
        unsubscribe();
        if (failure == null) {
            dropLater();
            requireNonNull(session).close(CloseStatus.NORMAL, null, Callback.NOOP);
        } else {
            drop();
        }
    }

    /** A watch may be idle for long, so Jetty's timeout is off, and this stands in for it while the client owes something. */
    private Scheduler.Task dropLater() {
        return scheduler.schedule(this::drop, patienceMillis, TimeUnit.MILLISECONDS);
    }
}
