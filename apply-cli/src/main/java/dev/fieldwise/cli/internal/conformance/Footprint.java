package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.Console;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** What a run has made on a server. It takes nothing that was there before, and removes the rest, even if the run is stopped. */
final class Footprint implements AutoCloseable {
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final String NAMESPACES = "/api/v1/namespaces";

    private final Cluster cluster;
    private final Duration cacheDelay;
    private final Console console;
    private final Set<String> objects = ConcurrentHashMap.newKeySet();
    private final Set<String> sharedOthers = ConcurrentHashMap.newKeySet();
    private final Set<String> crds = ConcurrentHashMap.newKeySet();
    private final Set<String> namespaces = ConcurrentHashMap.newKeySet();
    private final ReadWriteLock writing = new ReentrantReadWriteLock();
    private final Thread onExit = new Thread(this::remove);
    private boolean removed;

    Footprint(Cluster cluster, Duration cacheDelay, Console console) {
        this.cacheDelay = cacheDelay;
        this.cluster = cluster;
        this.console = console;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Runs something that writes. The removal waits for it, and none starts afterwards. */
    void write(Runnable action) {
        writing.readLock().lock();
        try {
            if (removed) {
                throw new Breakdown("the run was stopped");
            }
            action.run();
        } finally {
            writing.readLock().unlock();
        }
    }

    String newNamespace() {
        String name = "fieldwise-" + UUID.randomUUID().toString().substring(24);
        ObjectNode namespace =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "Namespace");
        namespace.putObject("metadata").put("name", name);
        cluster.send("POST", NAMESPACES, Cluster.JSON, namespace).required("creating a namespace");
        namespaces.add(NAMESPACES + "/" + name);
        return name;
    }

    /** Claims the place of an object that is about to be written. */
    void claim(String path, boolean isClusterScoped) {
        if (isClusterScoped
                && !objects.contains(path)
                && !namespaces.contains(path)
                && cluster.get(path).code() != 404) {
            throw new Breakdown(path + " is on the server already, and is left alone");
        }
        (path.matches(NAMESPACES + "/[^/]+") ? namespaces : objects).add(path);
    }

    /** The same for an object that admission reads. One outside a scenario's namespace goes first, since it may forbid deletions. */
    void claimOther(String path, boolean isShared) {
        claim(path, isShared);
        if (isShared && objects.contains(path)) {
            sharedOthers.add(path);
        }
    }

    boolean hasCrds() {
        return !crds.isEmpty();
    }

    void install(JsonNode crd) {
        String path = CRDS + "/" + Cluster.encode(crd.at("/metadata/name").asText());
        if (crds.contains(path)) {
            ObjectNode replacement = crd.deepCopy();
            JsonNode version = cluster.get(path).required("reading a CRD").at("/metadata/resourceVersion");
            replacement.withObjectProperty("metadata").set("resourceVersion", version);
            cluster.send("PUT", path, Cluster.JSON, replacement).required("replacing a CRD");
        } else {
            cluster.send("POST", CRDS, Cluster.JSON, crd).required("creating a CRD");
            crds.add(path);
        }
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is running, and finds nothing left.
        }
    }

    private void remove() {
        writing.writeLock().lock();
        try {
            if (!removed) {
                removed = true;
                if (!sharedOthers.isEmpty()) {
                    sharedOthers.forEach(cluster::remove);
                    // Nothing has to be compiled or started now, so the caches are quicker.
                    Cluster.pause(cacheDelay.dividedBy(2));
                }
                objects.forEach(cluster::remove);
                crds.forEach(cluster::remove);
                namespaces.forEach(this::removeNamespace);
                crds.forEach(crd ->
                        cluster.await(crd + " to go", () -> cluster.get(crd).code() == 404));
                cluster.forgetResources();
            }
        } catch (Breakdown e) {
            console.warn(
                    "namespaces named fieldwise-*, and other objects of this run, may be left on the server: " + e);
        } finally {
            writing.writeLock().unlock();
        }
    }

    /** Controllers give each namespace a service account. Where there are none, nobody else would finish the deletion. */
    private void removeNamespace(String path) {
        boolean hasControllers = cluster.get(path + "/serviceaccounts/default").isSuccess();
        cluster.remove(path);
        Response left = cluster.get(path);
        if (!hasControllers && left.isSuccess() && left.body() instanceof ObjectNode namespace) {
            namespace.putObject("spec");
            cluster.send("PUT", path + "/finalize", Cluster.JSON, namespace);
        }
    }
}
