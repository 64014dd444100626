package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.KeyLocks;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads an object, has the handler write to it, and stores the result unless someone else was faster. */
public record Writes(
        Store store, Resources resources, KeyLocks locks, Deletions deletions, Authorization authorization) {
    private static final String LETTERS = "bcdfghjklmnpqrstvwxz2456789";
    private static final int RANDOM_LETTERS = 5;
    private static final int LONGEST_PREFIX = 58;

    private static final int NAME_ATTEMPTS = 8;

    /** What the URL and the body of a write say. */
    public record Order(
            Verb verb,
            JsonNode body,
            String manager,
            boolean force,
            boolean dryRun,
            FieldValidation validation,

            UserInfo user) {

        public Order with(JsonNode otherBody) {
            return new Order(verb, otherBody, manager, force, dryRun, validation, user);
        }

        public WriteRequest request(Target target) {
            return WriteRequest.of(verb, body, manager)
                    .to(target)
                    .by(user)
                    .force(force)
                    .dryRun(dryRun)
                    .fieldValidation(validation);
        }
    }

    /** A POST, whose body names the object or asks for a name. */
    public Reply create(Address collection, Order order) {
        Target named = Target.of(order.body);
        String prefix = order.body.at("/metadata/generateName").asText("");
        if (!named.name().isEmpty() || !order.body.isObject()) {
            return write(collection.resource().at(collection.namespace(), named.name()), order);
        }
        if (prefix.isEmpty()) {
            throw collection.invalid(
                    List.of(new Cause("FieldValueRequired", "metadata.name", "name or generateName is required")));
        }
        for (int attempt = 1; ; attempt++) {
            String name = generatedName(prefix);
            ObjectNode body = order.body.deepCopy();
            body.withObjectProperty("metadata").put("name", name);
            try {
                return write(collection.resource().at(collection.namespace(), name), order.with(body));
            } catch (ApiException e) {
                if (!e.hasReason("AlreadyExists") || attempt == NAME_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    public Reply write(Address at, Order order) {
        Reply reply = locks.untilDone(at.key(), () -> attempt(at, order));
        if (!order.dryRun && reply.code() == 200 && StoredObject.isBeingDeleted(reply.body())) {
            deletions.advance(at);
        }
        if (!order.dryRun && reply.code() == 201) {
            withdrawIfOrphaned(at);
        }
        return reply;
    }

    /** Changes a stored object as the server itself does: nothing is validated, and nobody comes to own the change. */
    public void edit(Address at, boolean dryRun, Consumer<ObjectNode> change) {
        locks.untilDone(at.key(), () -> {
            Store.Entry entry = store.get(at.key()).orElseThrow(at::notFound);
            ObjectNode object = at.resource().read(entry);
            change.accept(object);
            if (dryRun || JsonValues.equal(object, at.resource().read(entry))) {
                return Optional.of(entry.revision());
            }
            return at.swap(store, entry.revision(), object);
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
        ObjectNode live = entry.map(at.resource()::read).orElse(null);
        if (live == null && mayCreate(at, order)) {
            if (order.verb != Verb.CREATE && !Users.isInternal(order.user)) {
                Kind kind = at.resource().kind();
                String scope = kind.plural().equals("namespaces") ? at.name() : at.namespace();
                authorization.require(
                        order.user,
                        new Attributes.Resource("create", kind.group(), kind.plural(), "", scope, at.name()));
            }
            resources.parentsOf(at).forEach(parent -> requireOpen(parent, at));
        }
        WriteResult.Written written = askHandler(at, order, live);
        ObjectNode next = at.resource().inStorageVersion(written.object(), live);
        StorageHooks.PendingWrite write = new StorageHooks.PendingWrite(at, order, next, live);
        long revision = entry.map(Store.Entry::revision).orElse(Store.NONE);
        return at.hooks().aroundWrite(write, () -> store(write, revision, written.diagnostics()));
    }

    private static boolean mayCreate(Address at, Order order) {
        return at.subresource() == Subresource.NONE
                && !PatchTypes.changesLiveObject(order.verb)
                && (order.verb != Verb.UPDATE || at.resource().traits().has(Trait.CREATED_BY_PUT));
    }

    private Optional<Reply> store(
            StorageHooks.PendingWrite write, long expectedRevision, List<Diagnostic> diagnostics) {
        Address at = write.at();
        ObjectNode live = write.old();
        ObjectNode next = write.object();
        if (!write.order().dryRun && !JsonValues.equal(next, live)) {
            QuotaCharges.charge(this, write);
            boolean goes = live != null && deletions.isFree(at, next);
            Optional<Long> revision = at.swap(store, expectedRevision, goes ? null : next);
            if (revision.isEmpty()) {
                return Optional.empty();
            }
            StoredObject.atRevision(next, revision.get());
        }
        return Optional.of(new Reply(
                live == null ? 201 : 200,
                at.resource().present(next, at.subresource()),
                Reply.warningsOf(diagnostics)));
    }

    private void requireOpen(Address parent, Address child) {
        if (StoredObject.isBeingDeleted(
                store.get(parent.key()).map(StoredObject::parse).orElseThrow(parent::notFound))) {
            String why = parent.resource().kind().name().toLowerCase(Locale.ROOT) + " " + parent.name()
                    + " is being terminated";
            throw parent.hooks().explainTermination(child.failure(403, "is forbidden: " + why), why);
        }
    }

    private static String generatedName(String prefix) {
        StringBuilder name = new StringBuilder(prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX)));
        ThreadLocalRandom.current()
                .ints(RANDOM_LETTERS, 0, LETTERS.length())
                .forEach(index -> name.append(LETTERS.charAt(index)));
        return name.toString();
    }

    /** It turns what the handler refuses into a {@code Status}. */
    private static WriteResult.Written askHandler(Address at, Writes.Order order, @Nullable ObjectNode live) {
        WriteRequest request = order.request(at.target()).through(at.subresource());
        ApplyHandler handler = at.resource().handler();
        WriteResult result;
        try {
            result = handler.write(
                    live, live == null ? request.assigning(UUID.randomUUID().toString()) : request);
        } catch (RefusedException refusal) {
            throw statusOf(refusal, at, order.verb(), live != null);
        }
        if (result instanceof WriteResult.Conflicted conflicted) {
            throw ApiException.of(conflicted);
        }
        boolean isBlind = order.verb() == Verb.UPDATE
                && order.body().at("/metadata/resourceVersion").asText("").matches("0*");
        Kind kind = at.resource().kind();
        boolean needsVersion = !kind.builtIn() || at.resource().traits().has(Trait.UPDATED_BY_VERSION);
        if (isBlind && live != null && at.subresource() != Subresource.SCALE && needsVersion) {
            throw at.invalid(List.of(new Cause(
                            "FieldValueInvalid", "metadata.resourceVersion", "must be specified for an update")))
                    .about(kind.group(), kind.plural(), at.name());
        }
        return (WriteResult.Written) result;
    }

    private static ApiException statusOf(RefusedException refusal, Address at, Verb verb, boolean exists) {
        if (Address.isDenial(refusal)) {
            return at.denied(refusal);
        }
        return switch (refusal.code()) {
            case 404 -> at.notFound();
            case 409 ->
                verb == Verb.CREATE && exists
                        ? at.failure(409, "already exists").because("AlreadyExists")
                        : at.failure(409, "cannot be written: the object has been modified: " + refusal.getMessage());
            case 422 -> at.invalid(refusal.causes());
            default -> ApiException.of(refusal);
        };
    }
}
