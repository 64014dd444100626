package dev.fieldwise.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.etcd.jetcd.ByteSequence;
import io.etcd.jetcd.Client;
import io.etcd.jetcd.ClientBuilder;
import io.etcd.jetcd.KeyValue;
import io.etcd.jetcd.kv.GetResponse;
import io.etcd.jetcd.kv.TxnResponse;
import io.etcd.jetcd.op.Cmp;
import io.etcd.jetcd.op.CmpTarget;
import io.etcd.jetcd.op.Op;
import io.etcd.jetcd.options.DeleteOption;
import io.etcd.jetcd.options.GetOption;
import io.etcd.jetcd.options.OptionsUtil;
import io.etcd.jetcd.options.PutOption;
import io.etcd.jetcd.options.WatchOption;
import io.etcd.jetcd.watch.WatchEvent;
import io.etcd.jetcd.watch.WatchResponse;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** A store in etcd, which several servers can share. It alone needs the optional dependency {@code io.etcd:jetcd-core}. */
public final class EtcdStore implements Store {
    static {
        // On the module path, this lets jetcd and what it brings stay on the class path.
        EtcdStore.class.getModule().addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
    }

    private final EtcdConnection etcd;

    private EtcdStore(EtcdConnection etcd) {
        this.etcd = etcd;
    }

    /**
     * A store at the members of one cluster, such as {@code http://127.0.0.1:2379}. With {@code https} it uses TLS, and
     * trusts the authorities that the JVM does.
     *
     * @throws IllegalArgumentException if only some of the endpoints are {@code https}
     */
    public static Store at(List<URI> endpoints) {
        return at(endpoints, null, null, null);
    }

    /**
     * The same with the PEM files of kube-apiserver's {@code --etcd-cafile}, {@code --etcd-certfile} and
     * {@code --etcd-keyfile}. A handshake that fails is a {@link StoreException} of the call that needed it.
     *
     * @param caFile the only authorities to trust, or null for the JVM's
     * @param certFile the client's certificate and its chain, or null to show none
     * @param keyFile that certificate's key, not encrypted, in PKCS #1, PKCS #8 or SEC 1
     * @throws IllegalArgumentException if a file cannot be used, if a certificate or a key comes alone, or if an endpoint
     *     is not {@code https} although another is or a file is given
     */
    public static Store at(
            List<URI> endpoints, @Nullable Path caFile, @Nullable Path certFile, @Nullable Path keyFile) {
        ClientBuilder client = Client.builder().endpoints(endpoints);
        if (caFile == null
                && certFile == null
                && keyFile == null
                && endpoints.stream().noneMatch(EtcdStore::isHttps)) {
            return new EtcdStore(new EtcdConnection(client));
        }
        if (!endpoints.stream().allMatch(EtcdStore::isHttps)) {
            throw new IllegalArgumentException(
                    endpoints.stream().anyMatch(EtcdStore::isHttps)
                            ? "etcd's URLs mix http and https"
                            : "etcd's URLs must be https to use a CA, a certificate or a key");
        }
        try {
            return new EtcdStore(new EtcdConnection(client.sslContext(EtcdTls.of(caFile, certFile, keyFile))));
        } catch (SSLException e) {
            throw new IllegalArgumentException("TLS for etcd cannot be set up: " + e.getMessage(), e);
        }
    }

    /** A store over a client of one's own, as for a login. Closing the store closes the client. */
    @SuppressWarnings("exports") // The dependency is optional.
    public static Store of(Client client) {
        return new EtcdStore(new EtcdConnection(client));
    }

    @Override
    public Optional<Entry> get(String key) {
        return etcd.await(kv -> kv.get(bytes(key))).getKvs().stream()
                .findFirst()
                .map(EtcdStore::entry);
    }

    @Override
    public long revisionOf(String key) {
        GetResponse found = etcd.await(
                kv -> kv.get(bytes(key), GetOption.builder().withKeysOnly(true).build()));
        return found.getKvs().isEmpty() ? NONE : found.getKvs().get(0).getModRevision();
    }

    @Override
    public Page list(String prefix, String afterKey, int limit, long revision) {
        GetOption range = GetOption.builder()
                .withRange(OptionsUtil.prefixEndOf(bytes(prefix)))
                .withLimit(limit)
                .withRevision(revision)
                .build();
        GetResponse found =
                etcd.await(kv -> kv.get(bytes(afterKey.startsWith(prefix) ? afterKey + '\0' : prefix), range));
        return new Page(
                found.getKvs().stream().map(EtcdStore::entry).toList(),
                revision == NONE ? found.getHeader().getRevision() : revision);
    }

    @Override
    public long count(String prefix, String afterKey, long revision) {
        GetOption range = GetOption.builder()
                .withRange(OptionsUtil.prefixEndOf(bytes(prefix)))
                .withCountOnly(true)
                .withRevision(revision)
                .build();
        return etcd.await(kv -> kv.get(bytes(afterKey.startsWith(prefix) ? afterKey + '\0' : prefix), range))
                .getCount();
    }

    @Override
    public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        TxnResponse result = etcd.await(kv -> kv.txn()
                .If(new Cmp(bytes(key), Cmp.Op.EQUAL, CmpTarget.modRevision(expectedRevision)))
                .Then(
                        value == null
                                ? Op.delete(bytes(key), DeleteOption.DEFAULT)
                                : Op.put(bytes(key), bytes(value), PutOption.DEFAULT))
                .commit());
        return result.isSucceeded() ? OptionalLong.of(result.getHeader().getRevision()) : OptionalLong.empty();
    }

    @Override
    public Watch watch(String prefix, long afterRevision, Listener listener) {
        WatchOption option = WatchOption.builder()
                .isPrefix(true)
                .withRevision(afterRevision + 1)
                .withPrevKV(true)
                // A member that is cut off from the others would otherwise just fall silent.
                .withRequireLeader(true)
                .build();
        return etcd.client()
                .getWatchClient()
                .watch(
                        bytes(prefix),
                        option,
                        response -> pass(response, listener),
                        error -> listener.failed(EtcdConnection.failure(error)))::close;
    }

    @Override
    public void close() {
        etcd.close();
    }

    private static boolean isHttps(URI endpoint) {
        return "https".equalsIgnoreCase(endpoint.getScheme());
    }

    private static void pass(WatchResponse response, Listener listener) {
        for (WatchEvent event : response.getEvents()) {
            KeyValue after = event.getKeyValue();
            boolean isDeletion = event.getEventType() == WatchEvent.EventType.DELETE;
            Entry before = event.getPrevKV().getModRevision() == NONE ? null : entry(event.getPrevKV());
            if (before == null && (isDeletion || after.getVersion() > 1)) {
                listener.failed(new StoreException(StoreException.Reason.REVISION_TOO_OLD, "too old resource version"));
                return;
            }
            listener.changed(new Event(after.getModRevision(), before, isDeletion ? null : entry(after)));
        }
    }

    private static Entry entry(KeyValue stored) {
        return new Entry(stored.getKey().toString(UTF_8), stored.getValue().toString(UTF_8), stored.getModRevision());
    }

    private static ByteSequence bytes(String text) {
        return ByteSequence.from(text, UTF_8);
    }
}
