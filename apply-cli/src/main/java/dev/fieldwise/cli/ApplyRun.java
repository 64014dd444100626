package dev.fieldwise.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies one object after another, and prints every result or none. */
final class ApplyRun {
    private final Console console;
    private final ApplyFlags flags;
    private final ApplyHandler handler;
    private final FailureReport failures;
    private final Map<Object, WriteResult.Written> results = new LinkedHashMap<>();

    ApplyRun(Console console, Schemas schemas, ApplyFlags flags, boolean showSecrets) {
        this.console = console;
        this.flags = flags;
        this.handler = ApplyHandler.of(schemas);
        this.failures = new FailureReport(console, schemas, showSecrets);
    }

    void apply(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
        WriteResult.Written earlier = results.get(LiveObjects.identity(target));
        if (earlier != null) {
            console.warn(
                    config.document().position() + ": " + target + " is applied a second time, on top of the first");
        }
        live.ifPresent(this::warnIfUntracked);
        WriteRequest request = flags.request(config.value()).to(target);
        try {
            WriteResult result = handler.write(
                    earlier != null
                            ? earlier.object()
                            : live.map(Manifest::value).orElse(null),
                    lastApplied.map(last -> request.lastApplied(last.value())).orElse(request));
            if (result instanceof WriteResult.Written written) {
                written.warnings().forEach(console::warn);
                results.put(LiveObjects.identity(target), written);
            } else if (result instanceof WriteResult.Conflicted conflicted) {
                failures.conflicts(conflicted.conflicts(), target, config);
            }
        } catch (RefusedException refusal) {
            failures.refusal(refusal, target, config, live, lastApplied);
        }
    }

    /** Prints the results if nothing failed, and gives the exit code. */
    int finish(OutputFormat format) {
        int exitCode = failures.finish();
        if (exitCode != ExitCode.DONE) {
            return exitCode;
        }
        List<JsonNode> objects = new ArrayList<>();
        for (WriteResult.Written written : results.values()) {
            Intent intent = written.intent();
            if (intent != null) {
                intent.yielded()
                        .forEach(path -> console.report("yielded: " + Target.of(written.object()) + ": " + path));
            }
            objects.add(flags.printIntent ? requireNonNull(intent).config() : written.object());
        }
        console.out().print(format.print(objects));
        return exitCode;
    }

    private void warnIfUntracked(Manifest live) {
        JsonNode metadata = live.value().path("metadata");
        if (metadata.has("uid") && !metadata.has("managedFields")) {
            console.warn(live.document().position().source()
                    + " lacks managedFields, so owners are unknown; get it with kubectl's --show-managed-fields");
        }
    }
}
