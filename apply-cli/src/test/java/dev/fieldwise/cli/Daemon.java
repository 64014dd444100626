package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.EtcdStore;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A server in a process of its own, which closing kills with no warning. */
record Daemon(Process process, URI url) implements AutoCloseable {
    static Daemon serve(String... flags) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--port=0"));
        command.addAll(List.of(flags));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String greeting = process.inputReader(UTF_8).readLine();
        assertThat(greeting).startsWith("serving at ");
        return new Daemon(process, URI.create(greeting.substring("serving at ".length())));
    }

    /** With the same folder and URL it carries on from its data. */
    static Daemon etcd(Path data, URI url) throws IOException {
        Process process = startEtcd(data, url);
        try (Store store = EtcdStore.at(List.of(url))) {
            store.get("waits until it answers");
        } catch (StoreException e) {
            process.destroyForcibly();
            throw e;
        }
        return new Daemon(process, url);
    }

    /** An etcd that speaks only TLS, and only to clients with a certificate of {@code ca.crt} in the folder. */
    static Daemon etcdWithTls(Path folder) throws IOException {
        URI url = URI.create("https://" + freeUrl().getAuthority());
        Process process = startEtcd(
                folder.resolve("data"),
                url,
                "--cert-file=" + folder.resolve("etcd.crt"),
                "--key-file=" + folder.resolve("etcd.key"),
                "--trusted-ca-file=" + folder.resolve("ca.crt"),
                "--client-cert-auth");
        return new Daemon(process, url);
    }

    private static Process startEtcd(Path data, URI url, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getenv(NeedsTools.FOLDER), "etcd").toString(),
                "--data-dir=" + data,
                "--listen-client-urls=" + url,
                "--advertise-client-urls=" + url,
                "--listen-peer-urls=" + freeUrl()));
        command.addAll(List.of(flags));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static URI freeUrl() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return URI.create("http://127.0.0.1:" + socket.getLocalPort());
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
