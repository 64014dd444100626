package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.auth.User;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads an object, has the handler write to it, and stores the result unless someone else was faster. */
public final class Writes {
    /** The most bytes of a request's body, and the most characters of a stored object. */
    public static final int LARGEST = 3 << 20;

    private static final int NAME_ATTEMPTS = 8;

    private final Store store;
    private final Resources resources;
    private final KeyLocks locks;
    private final Deletions deletions;
    private final ServiceAddresses services;
    private final CrdAcceptance crds;

    /** What the URL and the body of a write say. */
    public record Order(
            Verb verb,
            JsonNode body,
            String manager,
            boolean force,
            boolean dryRun,
            FieldValidation validation,

            User user) {

        public Order(
                Verb verb, JsonNode body, String manager, boolean force, boolean dryRun, FieldValidation validation) {
            this(verb, body, manager, force, dryRun, validation, User.ADMIN);
        }

        public Order by(User sender) {
            return new Order(verb, body, manager, force, dryRun, validation, sender);
        }

        Order with(JsonNode otherBody) {
            return new Order(verb, otherBody, manager, force, dryRun, validation, user);
        }

        WriteRequest request(Address at) {
            return WriteRequest.of(verb, body, manager)
                    .to(at.target())
                    .through(at.subresource())
                    .by(user.info())
                    .force(force)
                    .dryRun(dryRun)
                    .fieldValidation(validation);
        }
    }

    Writes(Store store, Resources resources, KeyLocks locks, Deletions deletions) {
        this.store = store;
        this.resources = resources;
        this.locks = locks;
        this.deletions = deletions;
        this.crds = new CrdAcceptance(store, resources, locks);
        this.services = new ServiceAddresses(store, new Reservations(store, locks));
    }

    /** A POST, whose body names the object or asks for a name. */
    public Reply create(Address collection, Order order) {
        Target named = Target.of(order.body);
        String prefix = order.body.at("/metadata/generateName").asText("");
        if (!named.name().isEmpty() || !order.body.isObject()) {
            return write(collection.named(collection.namespace(), named.name()), order);
        }
        if (prefix.isEmpty()) {
            throw collection.invalid(
                    List.of(new Cause("FieldValueRequired", "metadata.name", "name or generateName is required")));
        }
        for (int attempt = 1; ; attempt++) {
            String name = GeneratedNames.from(prefix);
            ObjectNode body = order.body.deepCopy();
            body.withObjectProperty("metadata").put("name", name);
            try {
                return write(collection.named(collection.namespace(), name), order.with(body));
            } catch (ApiException e) {
                if (!e.hasReason("AlreadyExists") || attempt == NAME_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    public Reply write(Address at, Order order) {
        Reply reply = locks.untilDone(at.key(), () -> attempt(at, order));
        if (!order.dryRun && reply.code() == 200 && Deletions.hasBegun(reply.body())) {
            deletions.advance(at);
        }
        if (!order.dryRun && reply.code() == 201) {
            withdrawIfOrphaned(at);
        }
        return reply;
    }

    /** Changes a stored object as the server itself does: nothing is validated, and nobody comes to own the change. */
    void edit(Address at, boolean dryRun, Consumer<ObjectNode> change) {
        locks.untilDone(at.key(), () -> {
            Store.Entry entry = store.get(at.key()).orElseThrow(at::notFound);
            ObjectNode object = Resource.parse(entry);
            change.accept(object);
            boolean isDone = dryRun
                    || JsonValues.equal(object, Resource.parse(entry))
                    || store.compareAndSwap(at.key(), entry.revision(), storedForm(object))
                            .isPresent();
            return isDone ? Optional.of(object) : Optional.empty();
        });
    }

    /** The deletion of its namespace or CRD may have begun while it was being created, and missed it. */
    private void withdrawIfOrphaned(Address created) {
        try {
            resources.parentsOf(created).forEach(parent -> requireOpen(parent, created));
        } catch (ApiException closed) {
            deletions.withdraw(created);
            throw closed;
        }
    }

    private Optional<Reply> attempt(Address at, Order order) {
        Optional<Store.Entry> entry = store.get(at.key());
        ObjectNode live = entry.map(Resource::parse).orElse(null);
        if (live == null && mayCreate(at, order)) {
            resources.parentsOf(at).forEach(parent -> requireOpen(parent, at));
        }
        WriteResult.Written written = HandlerCall.write(at, order, live);
        ObjectNode next = at.resource().inStorageVersion(written.object(), live);
        Supplier<Optional<Reply>> write = () -> store(at, order, entry, live, next, written.warnings());
        if (at.isOf("Service")) {
            return services.allocate(at, next, live, order.dryRun, write);
        }
        if (at.isOf("CustomResourceDefinition")) {
            return crds.accept(at, next, live, order.dryRun, write);
        }
        if (at.isOf("CertificateSigningRequest") && live == null) {
            next.withObjectProperty("spec").setAll(order.user.json());
        }
        return write.get();
    }

    private static boolean mayCreate(Address at, Order order) {
        return at.subresource() == Subresource.NONE
                && !PatchTypes.changesLiveObject(order.verb)
                && (order.verb != Verb.UPDATE || at.resource().traits().has(Trait.CREATED_BY_PUT));
    }

    private Optional<Reply> store(
            Address at,
            Order order,
            Optional<Store.Entry> entry,
            @Nullable ObjectNode live,
            ObjectNode next,
            List<String> warnings) {
        if (!order.dryRun && !JsonValues.equal(next, live)) {
            boolean goes = live != null && deletions.isFree(at, next);
            OptionalLong revision = store.compareAndSwap(
                    at.key(), entry.map(Store.Entry::revision).orElse(Store.NONE), goes ? null : storedForm(next));
            if (revision.isEmpty()) {
                return Optional.empty();
            }
            Resource.atRevision(next, revision.getAsLong());
        }
        return Optional.of(
                new Reply(live == null ? 201 : 200, at.resource().present(next, at.subresource()), warnings));
    }

    private void requireOpen(Address parent, Address child) {
        if (Deletions.hasBegun(store.get(parent.key()).map(Resource::parse).orElseThrow(parent::notFound))) {
            String why = parent.resource().kind().name().toLowerCase(Locale.ROOT) + " " + parent.name()
                    + " is being terminated";
            throw parent.isOf("Namespace")
                    ? child.failure(403, "is forbidden: " + why)
                            .causedBy(List.of(new Cause("NamespaceTerminating", "metadata.namespace", why)))
                    : child.failure(403, "is forbidden: " + why);
        }
    }

    /** The store's revision is the resource version. */
    static String storedForm(ObjectNode object) {
        String text = CompactJson.UNSORTED.print(JsonValues.shallowCopy(object)
                .set("metadata", JsonValues.shallowCopy(object.path("metadata")).without("resourceVersion")));
        if (text.length() > LARGEST) {
            throw new ApiException(413, "the object would have more than " + LARGEST + " characters");
        }
        return text;
    }
}
