package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to apply. */
final class ApplyFlags {
    enum Mode {
        SERVER_SIDE,
        THREE_WAY,
        TWO_WAY,
        CLIENT_SIDE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description =
                    "server-side (the default); three-way, which leaves to others what only they changed; two-way, which never conflicts or prunes; or client-side, as plain 'kubectl apply'.")
    Mode mode = Mode.SERVER_SIDE;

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
    void check() {
        allow("--force-conflicts", force, Mode.SERVER_SIDE, Mode.THREE_WAY);
        allow("--migrate", migrate != null, Mode.SERVER_SIDE);
        allow("--subresource", subresource != null, Mode.SERVER_SIDE, Mode.THREE_WAY, Mode.TWO_WAY);
        allow("--overwrite", overwrite != null, Mode.CLIENT_SIDE);
        allow("--last-applied", !lastAppliedSources.isEmpty(), Mode.THREE_WAY);

        allow("--remove", !removals.isEmpty(), Mode.TWO_WAY);
        if (subresource != null && !subresource.equals("status")) {
            throw new BadInputException("--subresource must be status");
        }
    }

    WriteRequest request(JsonNode config) {
        if (mode == Mode.CLIENT_SIDE) {
            return WriteRequest.of(
                            Verb.CLIENT_APPLY, config, Objects.requireNonNullElse(manager, "kubectl-client-side-apply"))
                    .overwrite(Objects.requireNonNullElse(overwrite, true));
        }
        Verb verb = mode == Mode.THREE_WAY ? Verb.THREE_WAY : mode == Mode.TWO_WAY ? Verb.TWO_WAY : Verb.APPLY;
        return WriteRequest.of(verb, config, Objects.requireNonNullElse(manager, "fieldwise"))
                .force(force)
                .through(subresource == null ? Subresource.NONE : Subresource.STATUS)
                .remove(removals)
                .migrate(Objects.requireNonNullElse(
                        migrate, verb == Verb.APPLY && "kubectl".equals(manager) && subresource == null));
    }

    /** Whether kubectl would migrate where the request does not, and the user has not said which is meant. */
    boolean leavesMigrationOpen() {
        return mode == Mode.SERVER_SIDE && migrate == null && subresource == null && !"kubectl".equals(manager);
    }

    void allow(String flag, boolean isGiven, Mode... modes) {
        if (isGiven && !List.of(modes).contains(mode)) {
            throw new BadInputException(flag + " does not go with --mode " + mode);
        }
    }
}
