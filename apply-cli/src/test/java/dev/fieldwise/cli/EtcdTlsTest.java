package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.server.store.EtcdStore;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a real etcd that asks for a client certificate. */
@NeedsTools
class EtcdTlsTest {
    @TempDir
    static Path folder;

    private static Daemon etcd;

    @BeforeAll
    static void startEtcd() throws Exception {
        Run made = new Shell(folder).run("""
                set -e
                ec() { openssl ecparam -name prime256v1 -genkey "$@"; }
                for name in ca other-ca; do
                  ec -out $name.key
                  openssl req -x509 -key $name.key -subj /CN=$name -out $name.crt
                done
                ec -out etcd.key
                openssl genrsa -traditional -out pkcs1.key 2048
                openssl pkcs8 -topk8 -nocrypt -in pkcs1.key -out pkcs8.key
                ec -noout -out sec1.key
                ec -out sec1-with-parameters.key
                openssl pkcs8 -topk8 -nocrypt -in sec1.key -out pkcs8-ec.key
                for name in etcd pkcs1 pkcs8 sec1 sec1-with-parameters pkcs8-ec; do
                  openssl req -new -key $name.key -subj /CN=$name |
                    openssl x509 -req -CA ca.crt -CAkey ca.key -extfile <(echo subjectAltName=IP:127.0.0.1) -out $name.crt
                done
                """);
        assertThat(made.exitCode()).as(made.err()).isZero();
        etcd = Daemon.etcdWithTls(folder);
        Run ready = new Shell(folder)
                .run("etcdctl --command-timeout=60s --dial-timeout=60s --cacert ca.crt --cert sec1.crt --key sec1.key"
                        + " --endpoints " + etcd.url() + " get anything");
        assertThat(ready.exitCode()).as(ready.err()).isZero();
    }

    @AfterAll
    static void stopEtcd() {
        etcd.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pkcs1", "pkcs8", "sec1", "sec1-with-parameters", "pkcs8-ec"})
    void takesEachFormOfKey(String name) {
        try (Store store = storeOf(name)) {
            store.compareAndSwap(name, Store.NONE, "written");

            assertThat(store.get(name).orElseThrow().value()).isEqualTo("written");
        }
    }

    @Test
    @Timeout(60)
    void serveKeepsItsObjectsThere() throws InterruptedException {
        Object[] command = flags(
                        "serve --port=0 --plain-http --etcd=https://ETCD --etcd-cafile=./ca.crt --etcd-certfile=./pkcs1.crt --etcd-keyfile=./pkcs1.key")
                .toArray();
        Thread serve = new Thread(() -> Run.of(command));
        serve.start();
        try (Store store = storeOf("sec1")) {
            while (store.get("/fieldwise/v1/core/services/default/kubernetes").isEmpty()) {
                assertThat(serve.isAlive()).isTrue();
                Thread.sleep(50);
            }
        } finally {
            serve.interrupt();
            serve.join();
        }
    }

    @Test
    void httpsAloneMeansTls() {
        try (Store store = EtcdStore.at(List.of(etcd.url()))) {
            assertThatThrownBy(() -> store.get("a"))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining("TLS failed");
        }
    }

    @Test
    void httpsNeverReachesAnEtcdWithoutTls(@TempDir Path data) throws IOException {
        try (Daemon plain = Daemon.etcd(data, Daemon.freeUrl());
                Store store =
                        EtcdStore.at(List.of(URI.create("https://" + plain.url().getAuthority())))) {
            assertThatThrownBy(() -> store.get("a")).isInstanceOf(StoreException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --etcd=https://ETCD --etcd-cafile=./other-ca.crt                                          | TLS failed
        --etcd=https://localhost:PORT --etcd-cafile=./ca.crt                                      | TLS failed: No name matching localhost
        --etcd=https://ETCD --etcd-cafile=./missing.crt                                           | missing.crt: there is no such file
        --etcd=https://ETCD --etcd-cafile=./ca.key                                                | ca.key: there is no certificate
        --etcd=https://ETCD --etcd-certfile=./sec1.crt                                            | must be given together
        --etcd=https://ETCD --etcd-keyfile=./sec1.key                                             | must be given together
        --etcd=https://ETCD --etcd-certfile=./sec1.crt --etcd-keyfile=./sec1.crt                  | are not a certificate and its unencrypted key
        --etcd=http://ETCD --etcd-cafile=./ca.crt                                                 | must be https
        --etcd=https://ETCD,http://ETCD                                                           | mix http and https
        --etcd-cafile=./ca.crt                                                                    | need --etcd
        """)
    void saysWhatIsWrong(String flags, String message) {
        assertThat(Run.of(Stream.concat(Stream.of("serve", "--port=0"), flags(flags))
                                .toArray())
                        .failure(2))
                .contains(message);
    }

    private static Stream<String> flags(String line) {
        return Stream.of(line.split(" "))
                .map(flag -> flag.replace("ETCD", etcd.url().getAuthority())
                        .replace("PORT", String.valueOf(etcd.url().getPort()))
                        .replace("./", folder + "/"));
    }

    private static Store storeOf(String client) {
        return EtcdStore.at(
                List.of(etcd.url()),
                folder.resolve("ca.crt"),
                folder.resolve(client + ".crt"),
                folder.resolve(client + ".key"));
    }
}
