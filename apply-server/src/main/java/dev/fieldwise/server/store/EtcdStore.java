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
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * A store in etcd, which several servers can share. It compacts etcd's history, that of others' keys too, every five minutes and
 * after each 64 MiB that it writes. It alone needs the optional dependency {@code io.etcd:jetcd-core}.
 */
public final class EtcdStore implements Store {
    static {
        // On the module path, this lets jetcd and what it brings stay on the class path.
        EtcdStore.class.getModule().addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
    }

    private static final int MOST_ENTRIES = 500;

    private static final int FEW_ENTRIES = 4;

    /** An answer takes a few times its size to decode, so the heap says how many pages are read at once. */
    private final Semaphore pageReads = new Semaphore(
            (int) Math.max(2, Math.min(64, Runtime.getRuntime().maxMemory() / 8 / EtcdConnection.LARGEST_ANSWER)),
            true);

    private final AtomicLong pagesRead = new AtomicLong();

    /** Those of which a page was too large. etcd reads and sends such a page in vain, so their lists start with a few entries. */
    private final Set<String> largePrefixes = ConcurrentHashMap.newKeySet();

    private final EtcdConnection etcd;
    private final EtcdWatches watches;
    private final EtcdCompactor compactor;

    private EtcdStore(EtcdConnection etcd) {
        this(etcd, EtcdCompactor.Schedule.USUAL);
    }

    EtcdStore(EtcdConnection etcd, EtcdCompactor.Schedule schedule) {
        this.etcd = etcd;
        this.watches = new EtcdWatches(etcd);
        this.compactor = new EtcdCompactor(
                schedule,
                // A login may be allowed no keys but the server's.
                () -> etcd.await(kv -> kv.get(bytes("/fieldwise/v1/")))
                        .getHeader()
                        .getRevision(),
                revision -> etcd.await(kv -> kv.compact(revision)));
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
        long secure = endpoints.stream()
                .filter(url -> "https".equalsIgnoreCase(url.getScheme()))
                .count();
        if (secure == 0 && caFile == null && certFile == null && keyFile == null) {
            return new EtcdStore(new EtcdConnection(client));
        }
        if (secure < endpoints.size()) {
            throw new IllegalArgumentException(
                    secure > 0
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
        Page part = listPart(prefix, afterKey, limit, revision);
        List<Entry> entries = new ArrayList<>(part.entries());
        while (part.isCut() && entries.size() < limit) {
            int next = Math.min(limit - entries.size(), 2 * part.entries().size());
            part = listPart(prefix, part.lastKey(), next, part.revision());
            entries.addAll(part.entries());
        }
        return new Page(entries, part.revision());
    }

    /** etcd cannot bound an answer by its bytes. So if the client refuses one as too large, it asks for fewer entries. */
    @Override
    public Page listPart(String prefix, String afterKey, int limit, long revision) {
        compactor.listed(revision);
        if (limit == 1) {
            return read(prefix, afterKey, limit, revision);
        }
        awaitTurnToRead();
        try {
            int most = afterKey.isEmpty() && largePrefixes.contains(prefix) ? FEW_ENTRIES : MOST_ENTRIES;
            for (int asked = Math.min(limit, most); ; asked = asked > FEW_ENTRIES ? FEW_ENTRIES : 1) {
                try {
                    Page page = read(prefix, afterKey, asked, revision);
                    pagesRead.incrementAndGet();
                    return page;
                } catch (StoreException e) {
                    if (e.reason() != StoreException.Reason.VALUE_TOO_LARGE || asked == 1) {
                        throw e;
                    }
                    largePrefixes.add(prefix);
                }
            }
        } finally {
            pageReads.release();
        }
    }

    @Override
    public long count(String prefix, String afterKey, long revision) {
        return range(prefix, afterKey, GetOption.builder().withCountOnly(true).withRevision(revision))
                .getCount();
    }

    @Override
    public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        ByteSequence content = value == null ? ByteSequence.EMPTY : bytes(value);
        TxnResponse result = etcd.await(kv -> kv.txn()
                .If(new Cmp(bytes(key), Cmp.Op.EQUAL, CmpTarget.modRevision(expectedRevision)))
                .Then(
                        value == null
                                ? Op.delete(bytes(key), DeleteOption.DEFAULT)
                                : Op.put(bytes(key), content, PutOption.DEFAULT))
                .commit());
        if (!result.isSucceeded()) {
            return OptionalLong.empty();
        }
        compactor.wrote(result.getHeader().getRevision(), content.size());
        return OptionalLong.of(result.getHeader().getRevision());
    }

    @Override
    public Watch watch(String prefix, long afterRevision, Listener listener) {
        return watches.watch(prefix, afterRevision, listener);
    }

    @Override
    public void close() {
        compactor.close();
        etcd.close();
    }

    private Page read(String prefix, String afterKey, int limit, long revision) {
        GetResponse found =
                range(prefix, afterKey, GetOption.builder().withLimit(limit).withRevision(revision));
        return new Page(
                found.getKvs().stream().map(EtcdStore::entry).toList(),
                revision == NONE ? found.getHeader().getRevision() : revision,
                found.isMore());
    }

    private GetResponse range(String prefix, String afterKey, GetOption.Builder options) {
        GetOption range =
                options.withRange(OptionsUtil.prefixEndOf(bytes(prefix))).build();
        return etcd.await(kv -> kv.get(bytes(afterKey.startsWith(prefix) ? afterKey + '\0' : prefix), range));
    }

    /** It waits for as long as etcd answers others. */
    private void awaitTurnToRead() {
        try {
            long before;
            do {
                before = pagesRead.get();
                if (pageReads.tryAcquire(EtcdConnection.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                    return;
                }
            } while (pagesRead.get() != before);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw EtcdConnection.noAnswer();
    }

    static Entry entry(KeyValue stored) {
        return new Entry(stored.getKey().toString(UTF_8), stored.getValue().toString(UTF_8), stored.getModRevision());
    }

    private static ByteSequence bytes(String text) {
        return ByteSequence.from(text, UTF_8);
    }
}
