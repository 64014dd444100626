package dev.fieldwise.server.internal.bootstrap;

import static java.lang.System.Logger.Level.WARNING;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Writes what a server has from its start. That is safe beside other servers that do the same. Stored policies see it, and no plugin does. */
public final class InitialObjects {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final List<String> NAMESPACES = List.of("default", "kube-node-lease", "kube-public", "kube-system");
    private static final String KUBERNETES_SERVICE = """
            {"metadata": {"name": "kubernetes", "labels": {"component": "apiserver", "provider": "kubernetes"}},
             "spec": {"clusterIP": "10.96.0.1", "ipFamilyPolicy": "SingleStack",
                      "ports": [{"name": "https", "port": 443, "targetPort": 6443}]}}""";

    private static final List<String> PRIORITY_CLASSES = List.of("""
            {"metadata": {"name": "system-cluster-critical"}, "value": 2000000000,
             "description": "For Pods that the cluster needs, and that may move to another node."}""", """
            {"metadata": {"name": "system-node-critical"}, "value": 2000001000,
             "description": "For Pods that must stay on their node."}""");

    private final Registry registry;
    private final Store store;
    private final List<JsonNode> crds;
    private final RbacFiles rbac;
    private final ApplyHandler plain;
    /** The revisions, by key, at which the last start or reset left the CRDs, the roles and the accounts. */
    private final Map<String, Long> revisions = new ConcurrentHashMap<>();

    public InitialObjects(Registry registry, List<JsonNode> crds, RbacFiles rbac) {
        this.rbac = rbac;
        this.registry = registry;
        this.store = registry.store();
        this.crds = List.copyOf(crds);
        // A CRD that is given at the start serves as a schema, so it need only be one that loads.
        this.plain = ApplyHandler.builder(registry.resources().schemas())
                .validationAsWarnings()
                .cluster(registry.resources().viewWithoutWebhooks())
                .build();
    }

    public void write() {
        boolean isCluster = registry.resources().publishesBuiltInKinds();
        for (String name : isCluster ? NAMESPACES : List.of("default")) {
            ObjectNode namespace = TypeMeta.object("v1", "Namespace");
            namespace.putObject("metadata").put("name", name);
            Address at = registry.resources().namespace(name);
            unlessRefused(at, () -> applyIfDifferent(at, namespace));
        }
        if (isCluster) {
            writeObjectsOfACluster();
        }
        revisions.putAll(StockRoles.writeTo(store));
        writeCrds();
        ApplyHandler unrestricted = ApplyHandler.of(registry.resources().schemas());
        rbac.inOrder().forEach(object -> writeForAccess(object, unrestricted));
    }

    private void writeForAccess(JsonNode object, ApplyHandler handler) {
        Target target = Target.of(object);
        Address at = registry.resources()
                .findKind(target.apiVersion(), target.kind())
                .orElseThrow()
                .at(RbacFiles.orDefault(target.namespace()), target.name());
        if (revisions.getOrDefault(at.key(), -1L) != store.revisionOf(at.key())) {
            send(handler, at, Verb.APPLY, withOwnMetadata(object), DeleteOptions.SERVER, false);
            revisions.put(at.key(), store.revisionOf(at.key()));
        }
    }

    /** One that was saved from a cluster has that cluster's metadata. */
    private static JsonNode withOwnMetadata(JsonNode object) {
        return JsonValues.shallowCopy(object)
                .set(
                        "metadata",
                        JsonValues.shallowCopy(object.path("metadata")).retain("name", "labels", "annotations"));
    }

    private void writeObjectsOfACluster() {
        Address service = registry.resources().builtIn("v1", "services").at("default", "kubernetes");
        unlessRefused(service, () -> createKubernetesService(service));
        for (String text : PRIORITY_CLASSES) {
            JsonNode priorityClass = JsonText.parse(text);
            Address at = registry.resources()
                    .builtIn("scheduling.k8s.io/v1", "priorityclasses")
                    .at(Target.of(priorityClass));
            if (store.revisionOf(at.key()) == Store.NONE) {
                unlessRefused(at, () -> send(plain, at, Verb.CREATE, priorityClass, "kube-apiserver", false));
            }
        }
    }

    private void writeCrds() {
        for (JsonNode crd : crds) {

            Address at = registry.resources().crd(Target.of(crd).name());
            applyIfDifferent(at, withOwnMetadata(crd))
                    .warnings()
                    .forEach(warning -> LOG.log(WARNING, "the CRD " + at.name() + ": " + warning));
            revisions.put(at.key(), store.revisionOf(at.key()));
        }
    }

    /** Deletes every object, whatever finalizers it has, but for the CRDs, roles and accounts of the start that are untouched. Watches see that happen. */
    public void reset() {
        Pages.updateEach(
                store,
                StoredObject.ROOT,
                entry -> revisions.getOrDefault(entry.key(), Store.NONE) == entry.revision()
                        || store.compareAndSwap(entry.key(), entry.revision(), null)
                                .isPresent());
        write();
    }

    /** A stored policy must not keep the server from starting, or nobody could delete it. */
    private static void unlessRefused(Address at, Runnable write) {
        try {
            write.run();
        } catch (ApiException e) {
            if (e.code() >= 500) {
                throw e;
            }
            if (!e.hasReason("AlreadyExists")) {
                LOG.log(WARNING, "{0} is not written: status {1}", at.target(), e.code());
            }
        }
    }

    private void createKubernetesService(Address at) {
        ObjectNode service = (ObjectNode) JsonText.parse(KUBERNETES_SERVICE);
        while (store.revisionOf(at.key()) == Store.NONE) {
            try {
                send(plain, at, Verb.CREATE, service, "kube-apiserver", false);
                return;
            } catch (ApiException e) {
                // Another Service has the address, or another server was faster.
                boolean triesAnyAddress =
                        e.code() == 422 && service.withObjectProperty("spec").remove("clusterIP") != null;
                if (!triesAnyAddress && !e.hasReason("AlreadyExists")) {
                    throw e;
                }
            }
        }
    }

    /** An apply to an object that is already right would still write, to record its manager. */
    private Reply applyIfDifferent(Address at, JsonNode object) {
        Optional<ObjectNode> stored = store.get(at.key()).map(StoredObject::parse);
        if (stored.isPresent()) {
            Reply preview =
                    send(plain.withCluster(ClusterView.UNKNOWN), at, Verb.APPLY, object, DeleteOptions.SERVER, true);
            if (JsonValues.equal(withoutManagers(preview.body()), withoutManagers(stored.get()))) {
                return preview;
            }
        }
        return send(plain, at, Verb.APPLY, object, DeleteOptions.SERVER, false);
    }

    private Reply send(ApplyHandler handler, Address at, Verb verb, JsonNode body, String manager, boolean dryRun) {
        Writes.Order order = new Writes.Order(
                verb, body, manager, verb == Verb.APPLY, dryRun, FieldValidation.STRICT, Users.API_SERVER);
        return registry.writes().write(at.resource().with(handler).at(at.namespace(), at.name()), order);
    }

    private static JsonNode withoutManagers(JsonNode object) {
        return JsonValues.withoutMetadata(object, "managedFields", "resourceVersion");
    }
}
