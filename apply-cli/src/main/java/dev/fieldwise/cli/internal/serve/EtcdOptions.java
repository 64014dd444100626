package dev.fieldwise.cli.internal.serve;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.server.ApplyServerBuilder;
import dev.fieldwise.server.store.EtcdStore;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for etcd. Those for its TLS are spelt as kube-apiserver's are. */
final class EtcdOptions {
    @Option(
            names = "--etcd",
            paramLabel = "URL",
            split = ",",
            description = "Keep the objects in etcd, and not in memory. An https URL means TLS.")
    List<URI> endpoints = new ArrayList<>();

    @Option(
            names = "--etcd-cafile",
            paramLabel = "FILE",
            description = "The authorities that vouch for etcd, in PEM. Default: those that Java trusts.")
    @Nullable
    Path caFile;

    @Option(names = "--etcd-certfile", paramLabel = "FILE", description = "The client certificate for etcd, in PEM.")
    @Nullable
    Path certFile;

    @Option(names = "--etcd-keyfile", paramLabel = "FILE", description = "Its key, in PEM.")
    @Nullable
    Path keyFile;

    void check() {
        if (endpoints.stream()
                .anyMatch(url -> url.getHost() == null
                        || url.getPort() < 0
                        || !String.valueOf(url.getScheme()).matches("https?"))) {
            throw new BadInputException("--etcd takes URLs such as http://127.0.0.1:2379");
        }
        if (endpoints.isEmpty() && (caFile != null || certFile != null || keyFile != null)) {
            throw new BadInputException("--etcd-cafile, --etcd-certfile and --etcd-keyfile need --etcd");
        }
    }

    void connect(ApplyServerBuilder server) {
        if (!endpoints.isEmpty()) {
            server.store(EtcdStore.at(endpoints, caFile, certFile, keyFile));
        }
    }
}
