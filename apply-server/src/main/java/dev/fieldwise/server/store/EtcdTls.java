package dev.fieldwise.server.store;

import io.netty.handler.ssl.SslContextBuilder;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemKeyCertOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import org.jspecify.annotations.Nullable;

/** Sets up the TLS of an etcd client from PEM files, with the libraries that jetcd brings. */
final class EtcdTls {
    private EtcdTls() {}

    static Consumer<SslContextBuilder> of(@Nullable Path caFile, @Nullable Path certFile, @Nullable Path keyFile) {
        if ((certFile == null) != (keyFile == null)) {
            throw new IllegalArgumentException("a client certificate for etcd and its key must be given together");
        }
        Stream.of(caFile, certFile, keyFile).forEach(EtcdTls::requireReadable);
        return tls -> {
            if (caFile != null) {
                trust(tls, caFile);
            }
            if (certFile != null && keyFile != null) {
                tls.keyManager(identity(certFile, keyFile));
            }
        };
    }

    private static void requireReadable(@Nullable Path file) {
        if (file != null && !Files.isReadable(file)) {
            throw new IllegalArgumentException(
                    file + (Files.notExists(file) ? ": there is no such file" : ": permission denied"));
        }
    }

    private static void trust(SslContextBuilder tls, Path caFile) {
        try {
            tls.trustManager(caFile.toFile());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(caFile + ": there is no certificate in PEM in it", e);
        }
    }

    /** Netty reads only PKCS #8, which neither kubeadm nor cfssl writes. */
    private static KeyManagerFactory identity(Path certFile, Path keyFile) {
        try {
            // It needs a Vertx only to read files itself.
            return new PemKeyCertOptions()
                    .setCertValue(Buffer.buffer(Files.readAllBytes(certFile)))
                    .setKeyValue(Buffer.buffer(Files.readAllBytes(keyFile)))
                    .getKeyManagerFactory(null);
        } catch (Exception e) {
            throw new IllegalArgumentException(
                    certFile + " and " + keyFile + " are not a certificate and its unencrypted key, in PEM", e);
        }
    }
}
