package dev.fieldwise.server.internal.http;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** An answer whose next piece is made when the client has taken the last. It holds no thread while it waits. */
abstract class StreamedResponse {
    /** A large object takes many times its size to encode, so the heap says how many answers are worked on at once. */
    private static final Executor ENCODERS =
            pool((int) Math.max(2, Math.min(16, Runtime.getRuntime().maxMemory() >> 26)));

    final Response response;
    final Callback done;
    final EndPoint connection;
    private final Executor serverThreads;

    /** It is 0 only while the answer waits to be woken, and so never before {@link #begin} or after {@link #finish}. */
    private final AtomicInteger wakeUps = new AtomicInteger(1);

    StreamedResponse(Response response, Callback done) {
        Request request = response.getRequest();
        this.response = response;
        this.done = done;
        this.connection = request.getConnectionMetaData().getConnection().getEndPoint();
        this.serverThreads = request.getContext();
    }

    /** The next piece, if there is one now. */
    abstract Optional<ByteBuffer> next();

    /** Whether no more pieces will come. */
    abstract boolean isOver();

    void write(ByteBuffer piece, Callback written) {
        response.write(false, piece, written);
    }

    /** It is called once, after the last piece or a failure. */
    void finish(@Nullable Throwable failure) {
        if (failure == null) {
            done.succeeded();
        } else {
            done.failed(failure);
        }
    }

    final void begin() {
        ENCODERS.execute(this::step);
    }

    /** There may be another piece. */
    public final void wake() {
        if (wakeUps.getAndIncrement() == 0) {
            begin();
        }
    }

    /** Hangs up, without blocking. */
    public final void drop() {
        try {
            serverThreads.execute(connection::close);
        } catch (RejectedExecutionException stopped) {
            // The server has closed its connections.
        }
    }

    private void step() {
        int seen = wakeUps.get();
        try {
            Optional<ByteBuffer> piece = next();
            if (piece.isPresent()) {
                send(piece.get());
            } else if (isOver()) {
                finish(null);
            } else if (wakeUps.addAndGet(-seen) > 0) {
                begin();
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            Responses.log("an answer that had begun", e);
            finish(e);
        }
    }

    private void send(ByteBuffer piece) throws InterruptedException {
        Runnable release = SendBudget.OF_HEAP.reserve(piece.remaining(), this::drop);
        write(piece, Callback.from(release, Callback.from(this::begin, this::finish)));
    }

    private static Executor pool(int threads) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(threads, threads, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                    Thread thread = new Thread(task, "fieldwise-encoder");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
