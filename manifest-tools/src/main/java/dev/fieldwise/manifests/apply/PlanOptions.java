package dev.fieldwise.manifests.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.Progress;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to apply, as the flags of {@code fieldwise apply} say it. Each method changes these options and returns them. */
public final class PlanOptions {
    ApplyMode mode = ApplyMode.SERVER_SIDE;
    Manifests lastApplied = Manifests.NONE;

    Optional<String> pruneSelector = Optional.empty();
    Progress progress = Progress.SILENT;
    boolean triesLaterReleases;

    @Nullable
    Deployer deployer;

    private @Nullable String manager;
    private @Nullable Boolean migrate;
    private boolean force;
    private boolean overwrite = true;
    private Subresource subresource = Subresource.NONE;
    private List<FieldPath> removals = List.of();

    /** A server-side apply by the manager {@code fieldwise}, with no force and no pruning. */
    public PlanOptions() {}

    /** Sets the flow. */
    public PlanOptions mode(ApplyMode flow) {
        mode = flow;
        return this;
    }

    /** Sets who applies. */
    public PlanOptions fieldManager(String name) {
        manager = name;
        return this;
    }

    /** Sets whether contested fields are taken from their owners. */
    public PlanOptions force(boolean takesOver) {
        force = takesOver;
        return this;
    }

    /** Applies through a subresource. */
    public PlanOptions through(Subresource part) {
        subresource = part;
        return this;
    }

    /** Sets whether the fields of earlier client-side applies are taken over, as kubectl does. */
    public PlanOptions migrate(boolean takesOver) {
        migrate = takesOver;
        return this;
    }

    /** In client-side mode, false refuses to undo what others changed. */
    public PlanOptions overwrite(boolean undoes) {
        overwrite = undoes;
        return this;
    }

    /** In three-way mode, sets the manifests as they were applied last, in place of kubectl's annotation. */
    public PlanOptions lastApplied(Manifests manifests) {
        lastApplied = manifests;
        return this;
    }

    /** In two-way mode, sets the fields to delete. */
    public PlanOptions remove(List<FieldPath> paths) {
        removals = List.copyOf(paths);
        return this;
    }

    /** Also finds the live objects with these labels that the manifests lack. An empty selector takes all. */
    public PlanOptions prune(String selector) {
        pruneSelector = Optional.of(selector);
        return this;
    }

    /**
     * Sets whether an object that only a release after 1.34 accepts is applied by that release's rules, with a warning, as in {@code diff -f}.
     * It counts only if neither the settings nor a snapshot name a release.
     */
    public PlanOptions tryLaterReleases(boolean tries) {
        triesLaterReleases = tries;
        return this;
    }

    /** Sets who is told how many manifests are applied. */
    public PlanOptions progress(Progress listener) {
        progress = listener;
        return this;
    }

    /** Applies and prunes as a deployer does. */
    public PlanOptions deployer(Deployer tool) {
        deployer = tool;
        return this;
    }

    Deployer.Delivery deliver(Target target, JsonNode config, @Nullable JsonNode live, Schemas schemas) {
        JsonNode sent = Sops.encrypts(config)
                ? Sops.withStandIns(config, live == null ? MissingNode.getInstance() : live)
                : config;
        return deployer == null
                ? new Deployer.Write(live, request(sent), null)
                : deployer.deliver(target, sent, live, schemas);
    }

    private WriteRequest request(JsonNode config) {
        if (mode == ApplyMode.CLIENT_SIDE) {
            return WriteRequest.of(
                            Verb.CLIENT_APPLY, config, Objects.requireNonNullElse(manager, "kubectl-client-side-apply"))
                    .overwrite(overwrite);
        }
        Verb verb =
                mode == ApplyMode.THREE_WAY ? Verb.THREE_WAY : mode == ApplyMode.TWO_WAY ? Verb.TWO_WAY : Verb.APPLY;
        return WriteRequest.of(verb, config, Objects.requireNonNullElse(manager, "fieldwise"))
                .force(force)
                .through(subresource)
                .remove(removals)
                .migrate(Objects.requireNonNullElse(migrate, kubectlWouldMigrate() && "kubectl".equals(manager)));
    }

    /** Whether kubectl would migrate where the request does not, and the user has not said which is meant. */
    boolean leavesMigrationOpen() {
        return deployer == null && kubectlWouldMigrate() && migrate == null && !"kubectl".equals(manager);
    }

    private boolean kubectlWouldMigrate() {
        return mode == ApplyMode.SERVER_SIDE && subresource == Subresource.NONE;
    }
}
