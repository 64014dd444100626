package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --show-secrets} flag, without which reports hide a Secret's values. */
public final class Secrets {
    /** What stands for a hidden value. */
    public static final String HIDDEN = "(hidden)";

    /** Where kubectl keeps the config that it applied last. */
    public static final FieldPath LAST_APPLIED =
            FieldPath.of("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration");

    @Option(names = "--show-secrets", description = "Show a Secret's values in the report.")
    boolean shown;

    /** The mask for one object. Only its whole states, such as old and new, tell whether a value lies in a Secret. */
    public Mask maskFor(Target target, Topology topology, List<JsonNode> states) {
        return shown ? Mask.NONE : new SecretMask(target, topology, states);
    }
}
