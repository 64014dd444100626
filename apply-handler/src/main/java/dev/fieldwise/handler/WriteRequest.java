package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One write: a verb, a body and a field manager, and whatever else the URL would say. Each setter gives a new request. */
public final class WriteRequest {
    private final Verb verb;
    private final JsonNode body;
    private final String manager;
    private final Options options;

    private WriteRequest(Verb verb, JsonNode body, String manager, Options options) {
        this.verb = verb;
        this.body = body;
        this.manager = manager;
        this.options = options;
    }

    /** A write by the named field manager. Unless it is an apply, the name may be empty and is then {@code unknown}. */
    public static WriteRequest of(Verb verb, JsonNode body, String manager) {
        return new WriteRequest(verb, body, manager, new Options());
    }

    /** A server-side apply. */
    public static WriteRequest apply(JsonNode config, String manager) {
        return of(Verb.APPLY, config, manager);
    }

    /** Sets the object in the URL. The default is the one that the body names, or for a patch the live one. */
    public WriteRequest to(Target target) {
        return with(changed -> changed.target = target);
    }

    /** Sets the endpoint. The default is the object's own. */
    public WriteRequest through(Subresource subresource) {
        return with(changed -> changed.subresource = subresource);
    }

    /**
     * Sets the endpoint by its name in the URL.
     *
     * @throws RefusedException with 404 if no kind has such a subresource
     */
    public WriteRequest throughSubresource(String name) {
        return through(Subresource.named(name)
                .orElseThrow(
                        () -> new RefusedException(RefusedException.NOT_FOUND, "there is no subresource " + name)));
    }

    /** Sets who asks, for admission plugins to see. */
    public WriteRequest by(@Nullable UserInfo user) {
        return with(changed -> changed.user = user);
    }

    /** Sets whether an apply takes contested fields from their owners. */
    public WriteRequest force(boolean force) {
        return with(changed -> changed.force = force);
    }

    /** Sets whether the result is only to be shown, and not stored. */
    public WriteRequest dryRun(boolean dryRun) {
        return with(changed -> changed.dryRun = dryRun);
    }

    /** Sets what becomes of unknown fields in any write but an apply, which always refuses them. The default is to warn. */
    public WriteRequest fieldValidation(FieldValidation validation) {
        return with(changed -> changed.fieldValidation = validation);
    }

    /** Sets whether a client-side apply may undo what others changed, as it does by default. */
    public WriteRequest overwrite(boolean overwrite) {
        return with(changed -> changed.overwrite = overwrite);
    }

    /**
     * Sets whether an apply goes on as {@code kubectl apply --server-side} does: the applier takes over the fields of earlier
     * client-side applies, so that those which its config lacks are pruned.
     */
    public WriteRequest migrate(boolean migrate) {
        return with(changed -> changed.migrate = migrate);
    }

    /** Sets what a three-way apply asked for the time before. The default is kubectl's annotation on the live object. */
    public WriteRequest lastApplied(JsonNode config) {
        return with(changed -> changed.lastApplied = config);
    }

    /** Sets the paths that a two-way apply deletes. */
    public WriteRequest remove(Collection<FieldPath> paths) {
        List<FieldPath> copy = List.copyOf(paths);
        return with(changed -> changed.remove = copy);
    }

    /**
     * For a server: sets the uid that the object gets if this write creates it. It then also gets its creation time and its first
     * generation. Without this it has none of them.
     */
    public WriteRequest assigning(String uid) {
        return with(changed -> changed.uid = uid);
    }

    @Nullable
    String newUid() {
        return options.uid;
    }

    @Nullable
    JsonNode lastApplied() {
        return options.lastApplied;
    }

    List<FieldPath> removals() {
        return options.remove;
    }

    FieldValidation fieldValidation() {
        return options.fieldValidation;
    }

    boolean overwrites() {
        return options.overwrite;
    }

    boolean migrates() {
        return options.migrate;
    }

    /** The request that a client sends on its way, with the same options. */
    WriteRequest step(Verb stepVerb, JsonNode stepBody, String stepManager) {
        return new WriteRequest(stepVerb, stepBody, stepManager, options).migrate(false);
    }

    Verb verb() {
        return verb;
    }

    JsonNode body() {
        return body;
    }

    String manager() {
        return manager;
    }

    Subresource subresource() {
        return options.subresource;
    }

    @Nullable
    UserInfo user() {
        return options.user;
    }

    boolean forces() {
        return options.force;
    }

    boolean isDryRun() {
        return options.dryRun;
    }

    Target target(@Nullable JsonNode live) {
        if (options.target != null) {
            return options.target;
        }
        if (live == null) {
            return Target.of(body);
        }
        Target existing = Target.of(live);
        Target named = verb.isPatch() || options.subresource == Subresource.SCALE ? existing : Target.of(body);
        return new Target(
                named.apiVersion(),
                existing.kind().isEmpty() ? named.kind() : existing.kind(),
                existing.namespace().isEmpty() ? named.namespace() : existing.namespace(),
                existing.name());
    }

    private WriteRequest with(Consumer<Options> change) {
        Options copy = new Options();
        copy.target = options.target;
        copy.subresource = options.subresource;
        copy.user = options.user;
        copy.force = options.force;
        copy.dryRun = options.dryRun;
        copy.fieldValidation = options.fieldValidation;
        copy.overwrite = options.overwrite;
        copy.migrate = options.migrate;
        copy.lastApplied = options.lastApplied;
        copy.remove = options.remove;
        copy.uid = options.uid;
        change.accept(copy);
        return new WriteRequest(verb, body, manager, copy);
    }

    /** Never changed once a request holds it. */
    private static final class Options {
        @Nullable
        Target target;

        @Nullable
        String uid;

        Subresource subresource = Subresource.NONE;

        @Nullable
        UserInfo user;

        boolean force;
        boolean dryRun;
        FieldValidation fieldValidation = FieldValidation.WARN;
        boolean overwrite = true;
        boolean migrate;
        List<FieldPath> remove = List.of();

        @Nullable
        JsonNode lastApplied;
    }
}
