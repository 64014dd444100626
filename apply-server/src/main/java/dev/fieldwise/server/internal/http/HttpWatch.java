package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** A watch in the body of an answer: in JSON one event a line, and in protobuf each behind its length. */
final class HttpWatch extends WatchResponse {

    /** Only a write shows that a client has gone away, so an idle watch sends a space now and then. */
    private final AtomicBoolean isProbeDue = new AtomicBoolean();

    HttpWatch(Registry registry, Address collection, ApiRequest call, Response response, Callback done) {
        super(registry, collection, call, response, done);
    }

    @Override
    void open() {
        Request request = response.getRequest();
        subscribe();
        request.addIdleTimeoutListener(timeout -> {
            probe();
            return false;
        });
        request.addFailureListener(failure -> stream.close());
        String parameter = form.encoding() == Encoding.PROTOBUF ? ";stream=watch" : "";
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, form.encoding().mediaType + parameter);
        response.write(false, BufferUtil.EMPTY_BUFFER, Callback.from(this::begin, this::finish));
    }

    @Override
    Optional<ByteBuffer> next() {
        return stream.next()
                .map(event -> ByteBuffer.wrap(form.encodeEvent(event)))
                .or(() -> Optional.of(UTF_8.encode(" ")).filter(space -> isProbeDue.getAndSet(false)));
    }

    @Override
    void finish(@Nullable Throwable failure) {
        unsubscribe();
        super.finish(failure);
    }

    /** Protobuf has nothing like a space. But a client sends nothing during a watch, so a read shows whether it has hung up. */
    private void probe() {
        if (form.encoding() != Encoding.PROTOBUF) {
            isProbeDue.set(true);
            wake();
            return;
        }
        try {
            if (connection.fill(BufferUtil.allocate(1)) == 0) {
                return;
            }
        } catch (IOException broken) {
            // That is the end of it too.
        }
        stream.close();
        drop();
    }
}
