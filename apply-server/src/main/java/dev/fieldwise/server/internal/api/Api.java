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
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** All that the server can do, wired to one store. */
public final class Api {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final List<String> FIRST_NAMESPACES =
            List.of("default", "kube-node-lease", "kube-public", "kube-system");

    private final Store store;
    private final List<JsonNode> crds;
    private final Resources resources;
    private final Reads reads;
    private final Writes writes;
    private final Deletions deletions;

    /** The CRDs are there from the start, and again after a reset. */
    public Api(Store store, Schemas schemas, Consumer<ApplyHandlerBuilder> hooks, List<JsonNode> crds) {
        KeyLocks locks = new KeyLocks();
        this.store = store;
        this.crds = crds;
        this.resources = new Resources(store, schemas, hooks);
        this.reads = new Reads(store);
        this.deletions = new Deletions(store, resources, locks);
        this.writes = new Writes(store, resources, locks, deletions);
        seed();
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

    public JsonNode deleteAll(Address collection, Reads.Query query, JsonNode preconditions, boolean dryRun) {
        Reads.Listing listing = reads.select(collection, query);
        deletions.deleteEach(collection, listing.entries(), preconditions, dryRun);
        return Reads.printed(collection, listing);
    }

    /** Throws a {@link StoreException} if the store does not answer. */
    public void requireStore() {
        store.revisionOf(Resource.ROOT);
    }

    public void watch(Feed feed, long afterRevision, Feed.Opening opening) {
        feed.start(store, reads, afterRevision, opening);
    }

    /** Deletes every object, whatever finalizers it has. Watches see that happen. */
    public void reset() {
        for (Store.Entry entry :
                store.list(Resource.ROOT, "", Integer.MAX_VALUE, Store.NONE).entries()) {
            long revision = entry.revision();
            while (revision != Store.NONE
                    && store.compareAndSwap(entry.key(), revision, null).isEmpty()) {
                revision = store.revisionOf(entry.key());
            }
        }
        seed();
    }

    /** Applies are safe beside other servers that do the same. Admission plugins are for clients' writes, so they do not run. */
    private void seed() {
        // A CRD that is given at the start serves as a schema, so it need only be one that loads.
        ApplyHandler plain =
                ApplyHandler.builder(resources.schemas()).validationAsWarnings().build();
        BiFunction<Address, JsonNode, Reply> write = (at, object) -> writes.write(
                new Address(
                        new Resource(at.resource().kind(), at.resource().version(), plain, ""),
                        "",
                        at.name(),
                        Subresource.NONE),
                new Writes.Order(Verb.APPLY, object, "fieldwise-server", true, false, FieldValidation.STRICT));
        for (String name : FIRST_NAMESPACES) {
            ObjectNode namespace = JsonNodeFactory.instance
                    .objectNode()
                    .put("apiVersion", "v1")
                    .put("kind", "Namespace");
            namespace.putObject("metadata").put("name", name);
            var unused = write.apply(resources.namespace(name), namespace);
        }
        for (JsonNode crd : crds) {
            // One that was saved from a cluster has that cluster's metadata.
            JsonNode metadata = JsonValues.shallowCopy(crd.path("metadata")).retain("name", "labels", "annotations");
            String name = Target.of(crd).name();
            write.apply(resources.crd(name), JsonValues.shallowCopy(crd).set("metadata", metadata))
                    .warnings()
                    .forEach(warning -> LOG.log(System.Logger.Level.WARNING, "the CRD " + name + ": " + warning));
        }
    }
}
