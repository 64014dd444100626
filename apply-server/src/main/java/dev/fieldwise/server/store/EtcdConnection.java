package dev.fieldwise.server.store;

import static java.util.Objects.requireNonNullElse;

import io.etcd.jetcd.Client;
import io.etcd.jetcd.ClientBuilder;
import io.etcd.jetcd.KV;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.MethodDescriptor;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Gets calls to etcd within a time limit, across outages. */
final class EtcdConnection implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Duration LEAST_LIFE = Duration.ofSeconds(2);

    /** gRPC refuses a larger answer before it takes up any memory. The largest object fits. */
    static final int LARGEST_ANSWER =
            (int) Math.max(10 << 20, Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 16));

    /** gRPC logs a line for each frame of an answer that it has refused. A logger keeps its filter only while it is held. */
    private static final Logger GRPC_LOG = Logger.getLogger("io.grpc.internal.AbstractClientStream");

    static {
        GRPC_LOG.setFilter(line -> !"Received data on closed stream".equals(line.getMessage()));
    }

    private final @Nullable ClientBuilder builder;
    private volatile Client client;
    private long builtAt = System.nanoTime();
    private boolean isClosed;

    /** A client of the user's own is taken as it is. */
    EtcdConnection(Client client) {
        this.builder = null;
        this.client = client;
    }

    EtcdConnection(ClientBuilder builder) {
        // A call that gRPC held back for a connection would reach etcd long after it was given up.
        this.builder = builder.waitForReady(false)
                .interceptor(new Deadlines())
                // etcd hangs up on a client that pings while it has no call.
                .keepaliveWithoutCalls(false)
                .maxInboundMessageSize(LARGEST_ANSWER);
        this.client = builder.build();
    }

    Client client() {
        return client;
    }

    /** A call is sent again only if there was no connection to send it on. */
    <T> T await(Function<KV, CompletableFuture<T>> call) {
        Client used = client;
        CompletableFuture<T> answer = call.apply(used.getKVClient());
        // The first call loads gRPC, which is no fault of etcd's.
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            while (true) {
                try {
                    return answer.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                } catch (ExecutionException e) {
                    if (!wasNeverSent(e) || deadline - System.nanoTime() < 10 * PAUSE.toNanos()) {
                        throw failure(requireNonNullElse(e.getCause(), e));
                    }
                    Thread.sleep(PAUSE.toMillis());
                    used = reconnect(used);
                    answer = call.apply(used.getKVClient());
                }
            }
        } catch (TimeoutException | InterruptedException e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw noAnswer();
        }
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        client.close();
    }

    static StoreException noAnswer() {
        return new StoreException(
                StoreException.Reason.UNAVAILABLE, "etcd gave no answer within " + PATIENCE.toSeconds() + " s");
    }

    /** etcd tells its errors apart only by their text. */
    static StoreException failure(Throwable error) {
        String message = describe(error);
        StoreException.Reason reason = StoreException.Reason.UNAVAILABLE;
        if (message.contains("compacted")) {
            reason = StoreException.Reason.REVISION_TOO_OLD;
        } else if (message.contains("future revision")) {
            reason = StoreException.Reason.REVISION_TOO_NEW;
        } else if (Stream.of("too large", "larger than max", "exceeds maximum size")
                .anyMatch(message::contains)) {
            reason = StoreException.Reason.VALUE_TOO_LARGE;
        } else if (message.contains("database space exceeded")) {
            return new StoreException(
                    StoreException.Reason.FULL,
                    "the store is full (etcdserver: mvcc: database space exceeded). Compact and defragment etcd or raise"
                            + " its quota, and then disarm its alarm");
        }
        return new StoreException(reason, "etcd: " + message);
    }

    /** gRPC waits ever longer between its attempts to connect, and jetcd has no way to cut that short but a new client. */
    private synchronized Client reconnect(Client failed) {
        if (builder != null && !isClosed && client == failed && System.nanoTime() - builtAt > LEAST_LIFE.toNanos()) {
            client = builder.build();
            builtAt = System.nanoTime();
            // Other threads may still be calling it.
            CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .execute(failed::close);
        }
        return client;
    }

    private static boolean wasNeverSent(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof ConnectException
                        || cause instanceof NoRouteToHostException
                        || cause instanceof UnknownHostException);
    }

    /** Of a connection that failed, only the innermost cause says why. */
    private static String describe(Throwable error) {
        boolean inTls = false;
        String message = String.valueOf(error.getMessage());
        for (Throwable cause = error.getCause(); cause != null; cause = cause.getCause()) {
            inTls |= cause instanceof SSLException;
            message = requireNonNullElse(cause.getMessage(), message);
        }
        // An answer that is not TLS would follow in hexadecimal.
        return inTls ? "TLS failed: " + message.replaceFirst(": \\p{XDigit}+$", "") : message;
    }

    /** With a deadline, etcd too gives a call up. */
    private static final class Deadlines implements ClientInterceptor {
        @Override
        public <Q, A> ClientCall<Q, A> interceptCall(MethodDescriptor<Q, A> method, CallOptions options, Channel next) {
            boolean isWatch = method.getType() != MethodDescriptor.MethodType.UNARY;
            return next.newCall(
                    method, isWatch ? options : options.withDeadlineAfter(PATIENCE.toSeconds(), TimeUnit.SECONDS));
        }
    }
}
