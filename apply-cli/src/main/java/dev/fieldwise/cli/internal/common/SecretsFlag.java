package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --show-secrets} flag, without which reports hide credentials. */
public final class SecretsFlag {
    @Option(names = "--show-secrets", description = "Show the values of Secrets, and other credentials.")
    boolean shown;

    public boolean areShown() {
        return shown;
    }

    /** The mask for one object. Only its whole states, such as old and new, tell where its credentials are. */
    public Mask maskFor(Catalog catalog, List<JsonNode> states) {
        return shown ? Mask.NONE : Mask.of(catalog.schemas(), states);
    }

    /** Gives the masked object, with a warning if it lacks something. */
    public static JsonNode warnIfHidden(JsonNode object, JsonNode masked, Console console) {
        if (!masked.equals(object)) {
            console.warn(Target.of(object) + ": credentials from the cluster are hidden, so do not apply this output;"
                    + " --show-secrets prints it whole");
        }
        return masked;
    }
}
