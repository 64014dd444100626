package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import dev.fieldwise.server.internal.harness.ClientWrite;
import dev.fieldwise.server.internal.harness.Harness;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.StreamSupport;

/** The server of a test class, with its client and the record of what was written. */
final class TestCluster implements AutoCloseable {
    private static final Map<ApplyServer, TestCluster> RUNNING = new ConcurrentHashMap<>();

    private final ApplyServer server;
    private final Harness harness;
    private final SharedClient client;
    private final Resets resets;

    private final List<Reconcile> reconciles = new CopyOnWriteArrayList<>();

    /** A reconcile that we saw through, and how many writes there had been when it began. */
    private record Reconcile(String manager, JsonNode primary, int writesBefore) {
        /** Not if the object's owners of the primary's kind are all others. */
        boolean mayConcern(JsonNode object) {
            List<String> owners = StreamSupport.stream(
                            object.at("/metadata/ownerReferences").spliterator(), false)
                    .filter(owner -> owner.path("kind")
                            .asText()
                            .equals(primary.path("kind").asText()))
                    .map(owner -> owner.path("uid").asText())
                    .toList();
            return owners.isEmpty()
                    || owners.contains(primary.at("/metadata/uid").asText());
        }
    }

    private TestCluster(ApplyServer server, Harness harness, boolean resets) {
        this.server = server;
        this.harness = harness;
        this.client = new SharedClient(server.kubeconfig());
        this.resets = new Resets(resets, this::checkpoint);
    }

    static TestCluster start(WithApplyServer settings, Class<?> testClass) {
        Harness harness = new Harness();
        ApplyServerBuilder builder = ApplyServer.builder().store(harness).controllers();
        Crds.of(settings, testClass).forEach(builder::crd);
        if (!settings.kubernetesVersion().isEmpty()) {
            builder.kubernetesVersion(settings.kubernetesVersion());
        }
        ApplyServer server;
        try {
            server = (settings.readyWorkloads() ? builder.readyWorkloads() : builder).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            TestCluster cluster = new TestCluster(server, harness, settings.reset());
            RUNNING.put(server, cluster);
            return cluster;
        } catch (RuntimeException | LinkageError e) {
            server.close();
            throw e;
        }
    }

    static TestCluster of(ApplyServer server) {
        return Optional.ofNullable(RUNNING.get(server))
                .orElseThrow(() -> new IllegalArgumentException(
                        "only a running server of @WithApplyServer keeps a record of its writes"));
    }

    /** With no namespace, an object is in the client's. */
    static Target targetOf(HasMetadata object) {
        if (object.getMetadata() == null || object.getMetadata().getName() == null) {
            throw new IllegalArgumentException("the " + object.getKind() + " has no name");
        }
        String namespace = Objects.toString(object.getMetadata().getNamespace(), "");
        return new Target(
                object.getApiVersion(),
                object.getKind(),
                namespace.isEmpty() ? "default" : namespace,
                object.getMetadata().getName());
    }

    ApplyServer server() {
        return server;
    }

    KubernetesClient client() {
        return client.get();
    }

    Resets resets() {
        return resets;
    }

    Optional<Harness.Live> find(HasMetadata object) {
        return harness.find(targetOf(object));
    }

    /** Those that no reset has undone, oldest first. */
    List<ClientWrite> writes() {
        return harness.writes();
    }

    /** Without leader election's, which go on for ever. */
    List<ClientWrite> writesAfter(int count) {
        return writes().stream()
                .skip(count)
                .filter(write -> !write.renewsLease())
                .toList();
    }

    void noteReconcile(String manager, JsonNode primary, int writesBefore) {
        reconciles.add(new Reconcile(manager, primary, writesBefore));
    }

    boolean hasReconciledAfter(String manager, JsonNode object, int indexOfWrite) {
        return reconciles.stream()
                .anyMatch(each ->
                        each.manager.equals(manager) && each.writesBefore > indexOfWrite && each.mayConcern(object));
    }

    @Override
    public void close() {
        if (RUNNING.remove(server) != null) {
            try {
                client.close();
            } finally {
                server.close();
            }
        }
    }

    private Runnable checkpoint() {
        Runnable restore = harness.checkpoint();
        List<Reconcile> seen = List.copyOf(reconciles);
        return () -> {
            restore.run();
            reconciles.clear();
            reconciles.addAll(seen);
        };
    }
}
