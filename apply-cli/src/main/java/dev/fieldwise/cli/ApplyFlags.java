package dev.fieldwise.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to apply. */
final class ApplyFlags {
    enum Mode {
        SERVER_SIDE,
        CLIENT_SIDE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "server-side (the default), or client-side for what plain 'kubectl apply' does.")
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
                    "Take over the fields of earlier client-side applies, as 'kubectl apply --server-side' does. Default: only for the manager kubectl.")
    @Nullable
    Boolean migrate;

    @Option(
            names = "--overwrite",
            arity = "0..1",
            paramLabel = "BOOL",
            description = "In client-side mode, false refuses to undo what others changed.")
    @Nullable
    Boolean overwrite;

    /** Refuses a flag that the mode would ignore. */
    void check() {
        if (mode == Mode.CLIENT_SIDE && (force || migrate != null || subresource != null)) {
            throw new BadInputException(
                    "--force-conflicts, --migrate and --subresource do not go with --mode client-side");
        }
        if (mode != Mode.CLIENT_SIDE && overwrite != null) {
            throw new BadInputException("--overwrite goes only with --mode client-side");
        }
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
        return WriteRequest.apply(config, Objects.requireNonNullElse(manager, "fieldwise"))
                .force(force)
                .through(subresource == null ? Subresource.NONE : Subresource.STATUS)
                .migrate(Objects.requireNonNullElse(migrate, "kubectl".equals(manager) && subresource == null));
    }
}
