package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.kinds.internal.events.EventViews;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.StorageHooks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The built-in kinds that need hooks. */
public final class BuiltInHooks {
    private BuiltInHooks() {}

    /** By qualified plural. */
    public static Map<String, StorageHooks> of(
            Registry registry,
            ServiceAccountHooks accounts,
            Authentication authentication,
            Authorization authorization,
            Set<String> lockedCrds) {
        Reservations reservations = new Reservations(registry.store(), registry.locks());
        AuthReviews reviews = new AuthReviews(
                authentication,
                authorization,
                ApplyHandler.of(registry.resources().schemas()));
        PodHooks pods = new PodHooks(registry);
        RoleHooks roles = new RoleHooks(authorization);
        return Map.ofEntries(
                Map.entry("namespaces", new NamespaceHooks(registry.resources())),
                Map.entry("pods", pods),
                Map.entry("bindings", notStored(pods::bindByName)),
                Map.entry("services", new ServiceHooks(registry.store(), reservations)),
                Map.entry("serviceaccounts", accounts),
                Map.entry("roles.rbac.authorization.k8s.io", roles),
                Map.entry("rolebindings.rbac.authorization.k8s.io", roles),
                Map.entry("clusterroles.rbac.authorization.k8s.io", roles),
                Map.entry("clusterrolebindings.rbac.authorization.k8s.io", roles),
                Map.entry("events.events.k8s.io", new EventHooks()),
                Map.entry("jobs.batch", new JobHooks()),
                Map.entry("priorityclasses.scheduling.k8s.io", new PriorityClassHooks()),
                Map.entry("certificatesigningrequests.certificates.k8s.io", new CertificateSigningRequestHooks()),
                Map.entry(
                        "customresourcedefinitions.apiextensions.k8s.io",
                        new CrdHooks(registry.store(), registry.resources(), reservations, lockedCrds)),
                Map.entry("tokenreviews.authentication.k8s.io", notStored(reviews::token)),
                Map.entry("selfsubjectreviews.authentication.k8s.io", notStored(reviews::self)),
                Map.entry("selfsubjectrulesreviews.authorization.k8s.io", notStored(reviews::ownRules)),
                Map.entry("selfsubjectaccessreviews.authorization.k8s.io", notStored(reviews::ownAccess)),
                Map.entry("subjectaccessreviews.authorization.k8s.io", notStored(reviews::access)),
                Map.entry("localsubjectaccessreviews.authorization.k8s.io", notStored(reviews::access)));
    }

    private static StorageHooks notStored(StorageHooks.Post post) {
        return new NotStored(Map.of(Subresource.NONE, post));
    }

    private record NotStored(Map<Subresource, Post> posts) implements StorageHooks {}

    /** The Events of {@code events.k8s.io} are those of the core group, in another shape. */
    private static final class EventHooks implements StorageHooks {
        @Override
        public String storageGroup(Kind kind) {
            return "";
        }

        @Override
        public ObjectNode afterRead(ObjectNode stored) {
            return EventViews.inEventsGroup(stored);
        }

        @Override
        public ObjectNode beforeStore(ObjectNode object) {
            return EventViews.inCoreGroup(object);
        }
    }

    private static final class JobHooks implements StorageHooks {
        @Override
        public List<String> beforeDelete(Address at, DeleteOptions options) {
            return options.policy() == null
                    ? List.of("a Job's Pods outlive it, unless propagationPolicy is Background or Foreground")
                    : List.of();
        }
    }

    /** A new request names who made it. */
    private static final class CertificateSigningRequestHooks implements StorageHooks {
        @Override
        public <T> T aroundWrite(PendingWrite write, Supplier<T> store) {
            if (write.old() == null) {
                write.object()
                        .withObjectProperty("spec")
                        .setAll(Users.json(write.order().user()));
            }
            return store.get();
        }
    }
}
