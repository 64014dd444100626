package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make a live cluster a command's source. */
public final class ClusterFlags {
    @Option(names = "--cluster", description = "Read from the cluster that kubectl points at. Nothing is ever written.")
    boolean isOn;

    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "With --cluster: as for kubectl.")
    @Nullable
    String kubeconfig;

    @Option(names = "--context", paramLabel = "NAME", description = "With --cluster: as for kubectl.")
    @Nullable
    String context;

    public boolean isOn() {
        if (!isOn && (kubeconfig != null || context != null)) {
            throw new BadInputException((context != null ? "--context" : "--kubeconfig")
                    + " needs --cluster, without which no cluster is contacted");
        }
        return isOn;
    }

    /** Logs in. The namespace is that of {@code -n}, or empty. */
    public LiveCluster open(Console console, String namespace) {
        return prepare(console, namespace).get();
    }

    /** Starts kubectl, which takes a while, and gives what logs in. */
    public Supplier<LiveCluster> prepare(Console console, String namespace) {
        Kubectl kubectl = new Kubectl(forKubectl(), console);
        ApiProxy api = new ApiProxy(kubectl);
        CompletableFuture<Optional<String>> usual = namespace.isEmpty()
                ? kubectl.namespaceOfContext()
                : CompletableFuture.completedFuture(Optional.of(namespace));
        return () -> new LiveCluster(kubectl, api, new InputFiles(console), namespace, usual);
    }

    /** The flags that point kubectl at the same cluster. */
    public List<String> forKubectl() {
        List<String> flags = new ArrayList<>();
        addTo(flags, "--kubeconfig", kubeconfig);
        addTo(flags, "--context", context);
        return flags;
    }

    /** To kubectl an empty value, as from an unset variable, means the current cluster, which may be the wrong one. */
    private static void addTo(List<String> flags, String name, @Nullable String value) {
        if (value != null && value.isBlank()) {
            throw new BadInputException(name + " is empty");
        }
        if (value != null) {
            flags.add(name + "=" + value);
        }
    }
}
