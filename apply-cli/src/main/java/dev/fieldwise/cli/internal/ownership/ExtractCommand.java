package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.ObjectOutput;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise extract}. */
@Command(
        name = "extract",
        sortOptions = false,
        description = "Print the fields that a manager owns, as a config that it could apply.",
        footerHeading = "%nExample:%n",
        footer = "  fieldwise extract live.yaml --field-manager ci > owned-by-ci.yaml")
public final class ExtractCommand implements Callable<Integer> {
    @Option(names = "--field-manager", required = true, paramLabel = "NAME", description = "Whose fields to print.")
    String manager = "";

    @Option(names = "--subresource", paramLabel = "NAME", description = "Take what it wrote through status or scale.")
    Subresource subresource = Subresource.NONE;

    @Mixin
    ObjectOutput output = new ObjectOutput();

    @Mixin
    LiveSource liveSource = new LiveSource();

    private final Console console;

    public ExtractCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<TrackedObject> objects = liveSource.read(console, subresource);
        liveSource.requireManager(manager, subresource, objects);
        output.print(
                console,
                objects.stream()
                        .filter(object -> object.hasEntryOf(manager, subresource))
                        .map(this::configOf)
                        .toList());
        return ExitCode.DONE;
    }

    private JsonNode configOf(TrackedObject object) {
        JsonNode config = object.withKnownFields(owners -> owners.extract(manager));
        liveSource.requireNoCredentials("the config", object, config, "");
        return config;
    }
}
