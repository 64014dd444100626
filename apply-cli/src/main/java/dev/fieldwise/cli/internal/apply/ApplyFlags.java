package dev.fieldwise.cli.internal.apply;

import static java.util.Objects.requireNonNullElse;

import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.apply.ApplyMode;
import dev.fieldwise.manifests.apply.PlanOptions;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to apply. */
final class ApplyFlags {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description =
                    "server-side (the default); three-way, which leaves to others what only they changed; two-way, which never conflicts or prunes; or client-side, as plain 'kubectl apply'.")
    @Nullable
    ApplyMode chosenMode;

    @Option(
            names = "--field-manager",
            paramLabel = "NAME",
            description = "Who applies. Default: fieldwise, or kubectl-client-side-apply in client-side mode.")
    @Nullable
    String manager;

    @Option(
            names = "--force-conflicts",
            arity = "0..1",
            paramLabel = "BOOL",
            description = "Take contested fields from their owners.")
    boolean force;

    @Option(names = "--subresource", paramLabel = "NAME", description = "Apply through the status subresource.")
    @Nullable
    String subresource;

    @Option(
            names = "--migrate",
            arity = "0..1",
            paramLabel = "BOOL",
            description =
                    "Take over the fields of earlier client-side applies, as 'kubectl apply --server-side' does. Default: only for the manager kubectl; for others, warn of what kubectl would delete.")
    @Nullable
    Boolean migrate;

    @Option(
            names = "--overwrite",
            arity = "0..1",
            paramLabel = "BOOL",
            description = "In client-side mode, false refuses to undo what others changed.")
    @Nullable
    Boolean overwrite;

    @Option(
            names = "--last-applied",
            paramLabel = "FILE",
            description = "In three-way mode, the manifests as they were applied last. Default: kubectl's annotation.")
    List<String> lastAppliedSources = new ArrayList<>();

    @Option(names = "--remove", paramLabel = "PATH", description = "In two-way mode, a field to delete. Repeatable.")
    List<FieldPath> removals = new ArrayList<>();

    /** Refuses a flag that the mode would ignore. */
    PlanOptions options() {
        allow("--force-conflicts", force, ApplyMode.SERVER_SIDE, ApplyMode.THREE_WAY);
        allow("--migrate", migrate != null, ApplyMode.SERVER_SIDE);
        allow("--subresource", subresource != null, ApplyMode.SERVER_SIDE, ApplyMode.THREE_WAY, ApplyMode.TWO_WAY);
        allow("--overwrite", overwrite != null, ApplyMode.CLIENT_SIDE);
        allow("--last-applied", !lastAppliedSources.isEmpty(), ApplyMode.THREE_WAY);
        allow("--remove", !removals.isEmpty(), ApplyMode.TWO_WAY);
        if (subresource != null && !subresource.equals("status")) {
            throw new BadInputException("--subresource must be status");
        }
        PlanOptions options = new PlanOptions()
                .mode(mode())
                .force(force)
                .through(subresource == null ? Subresource.NONE : Subresource.STATUS)
                .remove(removals);
        Optional.ofNullable(manager).ifPresent(options::fieldManager);
        Optional.ofNullable(migrate).ifPresent(options::migrate);
        Optional.ofNullable(overwrite).ifPresent(options::overwrite);
        return options;
    }

    /** A deployer decides all this itself. Only Helm can be told to force, and to turn to server-side apply. */
    void requireNoneBeside(String deployer) {
        boolean isHelm = deployer.equals("--helm");
        if (manager != null
                || migrate != null
                || subresource != null
                || mode() != ApplyMode.SERVER_SIDE
                || (!isHelm && (force || chosenMode != null))) {
            throw new BadInputException(
                    deployer + " decides how to apply, so it takes no --field-manager, --migrate or --subresource"
                            + (isHelm ? ", and no --mode but server-side" : ", --mode or --force-conflicts"));
        }
    }

    boolean asksForServerSide() {
        return chosenMode == ApplyMode.SERVER_SIDE;
    }

    private ApplyMode mode() {
        return requireNonNullElse(chosenMode, ApplyMode.SERVER_SIDE);
    }

    void allow(String flag, boolean isGiven, ApplyMode... modes) {
        if (isGiven && !List.of(modes).contains(mode())) {
            throw new BadInputException(flag + " does not go with --mode " + mode());
        }
    }
}
