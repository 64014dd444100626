package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.auth.Authenticator;
import dev.fieldwise.server.internal.auth.Authorizer;
import dev.fieldwise.server.store.Store;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that the server can do, wired to one store. */
public final class Api implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final List<String> FIRST_NAMESPACES =
            List.of("default", "kube-node-lease", "kube-public", "kube-system");

    private final Store store;
    private final List<JsonNode> crds;
    private final Resources resources;
    private final Reads reads;
    private final Writes writes;
    private final Deletions deletions;
    private final Submissions submissions;
    private final EventExpiry eventExpiry;
    private volatile Map<String, Runnable> healthChecks = Map.of();
    private final Authorizer authorizer = new Authorizer();
    private final Authenticator authenticator;

    /** The revisions, by key, at which the last start or reset left the CRDs that it was given. */
    private final Map<String, Long> seededCrds = new ConcurrentHashMap<>();

    /**
     * @param crds those that are there from the start, and again after a reset
     * @param hasCollector whether a garbage collector will run beside it
     */
    public Api(
            Store plainStore,
            Schemas schemas,
            Consumer<ApplyHandlerBuilder> hooks,
            List<JsonNode> crds,
            boolean hasCollector,
            List<String> adminTokens) {
        Store store = new EventStore(plainStore);
        KeyLocks locks = new KeyLocks();
        this.store = store;
        this.crds = crds;
        this.resources = new Resources(store, schemas, hooks);
        this.reads = new Reads(store);
        this.deletions = new Deletions(store, resources, locks, hasCollector);
        this.writes = new Writes(store, resources, locks, deletions);
        Tokens tokens = new Tokens(resources, reads);
        this.authenticator = new Authenticator(adminTokens, tokens::verify, authorizer);
        Reviews reviews = new Reviews(resources, reads, authenticator, authorizer);
        this.submissions = new Submissions(resources, reads, writes, deletions, reviews, tokens);
        try {
            deletions.resume();
            seed();
            this.eventExpiry =
                    new EventExpiry(plainStore, namespace -> deletions.advance(resources.namespace(namespace)));
        } catch (RuntimeException e) {
            deletions.close();
            throw e;
        }
        addHealthCheck("ping", () -> {});
        // No key is at that revision, so nothing is written. A store that is full refuses it all the same.
        addHealthCheck("etcd", () -> store.compareAndSwap(Resource.ROOT, Long.MAX_VALUE, "{}"));
    }

    public Resources resources() {
        return resources;
    }

    public Reads reads() {
        return reads;
    }

    public Writes writes() {
        return writes;
    }

    public Deletions deletions() {
        return deletions;
    }

    public Submissions submissions() {
        return submissions;
    }

    public Authenticator authenticator() {
        return authenticator;
    }

    public Authorizer authorizer() {
        return authorizer;
    }

    public LocalClient localClient() {
        return new LocalClient(store, this);
    }

    public Reply deleteAll(Address collection, Reads.Query query, DeleteOptions options) {
        Listing listing = reads.select(collection, query);
        boolean canPresent = true;
        for (Optional<ObjectNode> object = listing.next(); object.isPresent(); object = listing.next()) {
            deletions.deleteIfThere(collection, object.get(), options);
            canPresent &= collection.resource().canPresent(object.get());
        }
        return canPresent ? Reply.of(listing.again()) : Reply.ok(Deletions.success());
    }

    /** By name. One that fails throws a {@code StoreException} or an {@link IllegalStateException}, which says why. */
    public Map<String, Runnable> healthChecks() {
        return healthChecks;
    }

    synchronized void addHealthCheck(String name, Runnable check) {
        Map<String, Runnable> more = new LinkedHashMap<>(healthChecks);
        more.put(name, check);
        healthChecks = more;
    }

    public void watch(WatchStream stream, WatchStream.Start start) {
        stream.start(store, reads, start);
    }

    /** Deletes every object, whatever finalizers it has, but for the given CRDs that are untouched. Watches see that happen. */
    public void reset() {
        Pages.forEach(store, Resource.ROOT, entry -> {
            long revision = entry.revision();
            if (seededCrds.getOrDefault(entry.key(), Store.NONE) == revision) {
                return;
            }
            while (revision != Store.NONE
                    && store.compareAndSwap(entry.key(), revision, null).isEmpty()) {
                revision = store.revisionOf(entry.key());
            }
        });
        seed();
    }

    /** Stops its timers. The store stays open. */
    @Override
    public void close() {
        eventExpiry.close();
        deletions.close();
    }

    /** Applies are safe beside other servers that do the same. Admission plugins are for clients' writes, so they do not run. */
    private void seed() {
        // A CRD that is given at the start serves as a schema, so it need only be one that loads.
        ApplyHandler plain =
                ApplyHandler.builder(resources.schemas()).validationAsWarnings().build();
        for (String name : FIRST_NAMESPACES) {
            ObjectNode namespace = JsonNodeFactory.instance
                    .objectNode()
                    .put("apiVersion", "v1")
                    .put("kind", "Namespace");
            namespace.putObject("metadata").put("name", name);
            applyIfDifferent(plain, resources.namespace(name), namespace);
        }
        KubernetesService.createIfMissing(store, resources, writes, plain);
        for (JsonNode crd : crds) {
            // One that was saved from a cluster has that cluster's metadata.
            JsonNode metadata = JsonValues.shallowCopy(crd.path("metadata")).retain("name", "labels", "annotations");
            String name = Target.of(crd).name();
            applyIfDifferent(
                            plain,
                            resources.crd(name),
                            JsonValues.shallowCopy(crd).set("metadata", metadata))
                    .warnings()
                    .forEach(warning -> LOG.log(System.Logger.Level.WARNING, "the CRD " + name + ": " + warning));
            String key = resources.crd(name).key();
            seededCrds.put(key, store.revisionOf(key));
        }
    }

    /** An apply to an object that is already right would still write, to record its manager. */
    private Reply applyIfDifferent(ApplyHandler handler, Address usual, JsonNode object) {
        Resource resource =
                new Resource(usual.resource().kind(), usual.resource().version(), handler);
        Address at = new Address(resource, "", usual.name(), Subresource.NONE);
        Function<Boolean, Reply> apply = dryRun -> writes.write(
                at, new Writes.Order(Verb.APPLY, object, DeleteOptions.SERVER, true, dryRun, FieldValidation.STRICT));
        Optional<ObjectNode> stored = store.get(at.key()).map(Resource::parse);
        if (stored.isPresent()) {
            Reply preview = apply.apply(true);
            if (JsonValues.equal(withoutManagers(preview.body()), withoutManagers(stored.get()))) {
                return preview;
            }
        }
        return apply.apply(false);
    }

    private static JsonNode withoutManagers(JsonNode object) {
        return JsonValues.withoutMetadata(object, "managedFields", "resourceVersion");
    }
}
