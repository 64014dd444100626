package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.store.Store;

/** The Service {@code default/kubernetes}, which every cluster has. */
final class KubernetesService {
    private static final String MANIFEST = """
            {"metadata": {"name": "kubernetes", "labels": {"component": "apiserver", "provider": "kubernetes"}},
             "spec": {"clusterIP": "10.96.0.1", "ipFamilyPolicy": "SingleStack",
                      "ports": [{"name": "https", "port": 443, "targetPort": 6443}]}}""";

    private KubernetesService() {}

    /** The handler is one that runs no admission plugin. */
    static void createIfMissing(Store store, Resources resources, Writes writes, ApplyHandler plain) {
        Resource services = resources.find("v1", "services").orElseThrow();
        Address at = new Address(
                new Resource(services.kind(), services.version(), plain), "default", "kubernetes", Subresource.NONE);
        if (store.revisionOf(at.key()) != Store.NONE) {
            return;
        }
        ObjectNode service = (ObjectNode) JsonText.parse(MANIFEST);
        Writes.Order order =
                new Writes.Order(Verb.CREATE, service, "kube-apiserver", false, false, FieldValidation.STRICT);
        try {
            try {
                writes.write(at, order);
            } catch (ApiException e) {
                if (!e.hasReason("Invalid")) {
                    throw e;
                }
                // Another Service has the address.
                service.withObjectProperty("spec").remove("clusterIP");
                writes.write(at, order);
            }
        } catch (ApiException e) {
            if (!e.hasReason("AlreadyExists")) {
                throw e;
            }
        }
    }
}
