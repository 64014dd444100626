package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fieldwise.server.internal.api.Address;
import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.Feed;
import dev.fieldwise.server.internal.api.Selector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.jspecify.annotations.Nullable;

/** Streams a watch, one event a line. It holds no thread while it waits for an event, or for the client to read. */
final class WatchResponse extends IteratingCallback implements Feed.Reader {

    private final Request request;
    private final Response response;
    private final Callback done;
    private final Form form;
    private final Feed feed;
    private final AtomicBoolean isAwake = new AtomicBoolean(true);

    /** Only a write shows that a client has gone away, so an idle watch sends a space now and then. */
    private final AtomicBoolean isProbeDue = new AtomicBoolean();

    private @Nullable WatchTimer timer;

    private WatchResponse(
            Api api,
            Address collection,
            Selector selector,
            Form form,
            Request request,
            Response response,
            Callback done) {
        this.request = request;
        this.response = response;
        this.done = done;
        this.form = form;
        this.feed = new Feed(api.resources(), collection, selector, this);
    }

    static void start(Api api, Address collection, Call call, Request request, Response response, Callback done) {
        Form form = Negotiation.forObjects(call, collection);
        if (form.encoding() == Encoding.YAML) {
            throw new ApiException(406, "a watch is not served in YAML");
        }
        long seconds = call.number("timeoutSeconds");
        Feed.Start start = new ListOptions(call).forWatch();
        WatchResponse stream =
                new WatchResponse(api, collection, call.selector(collection), form, request, response, done);
        api.watch(stream.feed, start);
        stream.timer = new WatchTimer(request.getComponents().getScheduler(), stream.feed, seconds);
        request.addIdleTimeoutListener(timeout -> {
            stream.probe();
            return false;
        });
        request.addFailureListener(failure -> stream.feed.end());
        response.getHeaders()
                .put(
                        HttpHeader.CONTENT_TYPE,
                        form.encoding().mediaType + (form.encoding() == Encoding.PROTOBUF ? ";stream=watch" : ""));
        stream.run();
    }

    @Override
    public void wake() {
        if (isAwake.compareAndSet(false, true)) {
            request.getContext().execute(this::run);
        }
    }

    @Override
    public void drop() {
        request.getContext()
                .execute(() -> request.getConnectionMetaData()
                        .getConnection()
                        .getEndPoint()
                        .close());
    }

    @Override
    protected Action process() {
        Optional<ByteBuffer> line = response.isCommitted()
                ? feed.next()
                        .map(event -> ByteBuffer.wrap(form.encodeEvent(event)))
                        .or(() -> Optional.of(UTF_8.encode(" ")).filter(space -> isProbeDue.getAndSet(false)))
                : Optional.of(ByteBuffer.allocate(0));
        if (line.isEmpty()) {
            return feed.isOver() ? Action.SUCCEEDED : Action.IDLE;
        }
        response.write(false, line.get(), this);
        return Action.SCHEDULED;
    }

    @Override
    protected void onCompleteSuccess() {
        release();
        done.succeeded();
    }

    @Override
    protected void onCompleteFailure(Throwable cause) {
        release();
        done.failed(cause);
    }

    /** Protobuf has nothing like a space. But a client sends nothing during a watch, so a read shows whether it has hung up. */
    private void probe() {
        if (form.encoding() != Encoding.PROTOBUF) {
            isProbeDue.set(true);
            wake();
            return;
        }
        try {
            if (request.getConnectionMetaData().getConnection().getEndPoint().fill(BufferUtil.allocate(1)) == 0) {
                return;
            }
        } catch (IOException broken) {
            // That is the end of it too.
        }
        feed.end();
        drop();
    }

    private void run() {
        isAwake.set(false);
        iterate();
    }

    private void release() {
        isAwake.set(true);
        feed.close();
        requireNonNull(timer).cancel();
    }
}
