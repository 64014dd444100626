package dev.fieldwise.cli.internal.apply;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Conflict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies one manifest after another. */
public final class ApplyRun {
    private final Console console;
    private final Catalog catalog;
    private final ApplyFlags flags;
    private final ApplyHandler handler;
    private final Optional<ApplyHandler> strictHandler;
    private final List<Attempt> attempts = new ArrayList<>();
    private final Map<Object, Integer> latestSuccess = new HashMap<>();

    ApplyRun(Console console, Catalog catalog, ApplyFlags flags, ClusterOptions cluster) {
        this.console = console;
        this.catalog = catalog;
        this.flags = flags;
        this.handler = cluster.handler(catalog.schemas());
        this.strictHandler = cluster.strictHandler(catalog.schemas());
    }

    public Catalog catalog() {
        return catalog;
    }

    public ApplyHandler handler() {
        return handler;
    }

    /** Every failure, and the last success of each object. */
    public List<Attempt> attempts() {
        return attempts;
    }

    void apply(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
        live.ifPresent(object -> object.warnIfUntracked(console));
        JsonNode current = live.map(Manifest::value).orElse(null);
        Integer earlier = latestSuccess.get(LiveObjects.identity(target));
        if (earlier != null) {
            console.warn(
                    config.document().position() + ": " + target + " is applied a second time, on top of the first");
            current = requireNonNull(attempts.get(earlier).written()).object();
        }
        WriteRequest plain = flags.request(config.value()).to(target);
        WriteRequest request =
                lastApplied.map(last -> plain.lastApplied(last.value())).orElse(plain);
        WriteResult.Written written = null;
        List<Conflict> conflicts = List.of();
        RefusedException refusal = null;
        try {
            WriteResult result = handler.write(current, request);
            if (result instanceof WriteResult.Conflicted conflicted) {
                conflicts = conflicted.conflicts();
                result = handler.write(current, request.force(true));
            }
            written = (WriteResult.Written) result;
            Map<String, String> placed =
                    placedFaults(current, conflicts.isEmpty() ? request : request.force(true), config);
            written.warnings().forEach(warning -> console.warn(placed.getOrDefault(warning, warning)));
        } catch (RefusedException e) {
            // The server stops at a conflict, and never learns what force would lead to.
            refusal = conflicts.isEmpty() ? e : null;
        }
        Attempt attempt = new Attempt(target, config, live, lastApplied, written, conflicts, refusal);
        if (earlier != null && !attempt.failed()) {
            attempts.set(earlier, attempt);
            return;
        }
        if (!attempt.failed()) {
            latestSuccess.put(LiveObjects.identity(target), attempts.size());
        }
        attempts.add(attempt);
    }

    /** For each fault that is only a warning, the same with its file, line and object. */
    private Map<String, String> placedFaults(@Nullable JsonNode live, WriteRequest request, Manifest config) {
        Map<String, String> placed = new HashMap<>();
        try {
            strictHandler.ifPresent(strict -> strict.write(live, request));
        } catch (RefusedException refusal) {
            refusal.problems()
                    .forEach(fault -> placed.put(fault.toString(), catalog.describe(fault, config.document())));
        }
        return placed;
    }
}
