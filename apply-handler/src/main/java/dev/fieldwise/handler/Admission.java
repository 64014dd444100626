package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs a server's plugins, in the order in which they were added.
 *
 * @param recordsMutations whether each plugin comes to own what it changes
 * @param waivesStrategies whether what a built-in kind's own rules find is only a warning
 */
record Admission(List<AdmissionPlugin> plugins, boolean recordsMutations, boolean waivesStrategies) {
    /** The names that plugins own fields under. */
    Set<String> recordedManagers() {
        if (!recordsMutations) {
            return Set.of();
        }
        return plugins.stream()
                .filter(AdmissionPlugin.Mutating.class::isInstance)
                .map(AdmissionPlugin::name)
                .collect(Collectors.toSet());
    }

    /** The old object of a review. It comes from the live one, since the request's version may lack some of its fields. */
    @Nullable
    ObjectNode oldObject(Endpoint endpoint, @Nullable JsonNode live, @Nullable ObjectNode loaded) {
        return plugins.isEmpty() || live == null || loaded == null
                ? null
                : new PluginView(endpoint.rules()).ofStored(live);
    }

    ObjectNode mutate(
            ObjectNode given,
            @Nullable ObjectNode old,
            Endpoint endpoint,
            WriteRequest request,
            Clock clock,
            Consumer<String> warnings) {
        for (AdmissionPlugin plugin : plugins) {
            if (request.isDryRun() && plugin.hasSideEffects()) {
                throw new RefusedException(
                        RefusedException.BAD_REQUEST,
                        "the admission plugin " + plugin.name() + " has side effects, and takes no dry run");
            }
        }
        ObjectNode object = given;
        for (AdmissionPlugin plugin : plugins) {
            if (plugin instanceof AdmissionPlugin.Mutating mutating) {
                ObjectNode shown = new PluginView(endpoint.rules()).of(object);
                AdmissionPlugin.Review review = review(shown, old, request);
                mutating.mutate(review);
                if (!Target.of(review.object()).equals(Target.of(shown))) {
                    throw new RefusedException(
                            RefusedException.INTERNAL_ERROR,
                            "the admission plugin " + plugin.name() + " changed which object this is");
                }
                object = review.object().equals(shown)
                        ? object
                        : adopt(review.object(), object, plugin.name(), endpoint, clock, warnings);
            }
        }
        return object;
    }

    void validate(ObjectNode stored, @Nullable ObjectNode old, Endpoint endpoint, WriteRequest request) {
        if (plugins.isEmpty()) {
            return;
        }
        PluginView view = new PluginView(endpoint.rules());
        ObjectNode shown = view.ofStored(stored);
        refuseIfDenied("write", plugin -> plugin.validate(review(shown, old, request)));
    }

    void validateDeletion(ObjectNode live, String manager, boolean dryRun) {
        refuseIfDenied(
                "deletion",
                plugin -> plugin.validateDeletion(new AdmissionPlugin.Review(
                        live.deepCopy(), live.deepCopy(), manager, Subresource.NONE, dryRun)));
    }

    private void refuseIfDenied(String what, Function<AdmissionPlugin.Validating, List<Problem>> ask) {
        List<Problem> problems = new ArrayList<>();
        for (AdmissionPlugin plugin : plugins) {
            if (plugin instanceof AdmissionPlugin.Validating validating) {
                ask.apply(validating)
                        .forEach(problem -> problems.add(new Problem(
                                problem.path(), plugin.name() + " denied the " + what + ": " + problem.message())));
            }
        }
        if (!problems.isEmpty()) {
            throw new RefusedException(RefusedException.FORBIDDEN, Subject.OBJECT, problems);
        }
    }

    /** Defaults what a plugin made, and records it as an update by that plugin if asked to. */
    private ObjectNode adopt(
            ObjectNode mutated,
            ObjectNode before,
            String plugin,
            Endpoint endpoint,
            Clock clock,
            Consumer<String> warnings) {
        Members.copy("managedFields", before.path("metadata"), Members.metadata(mutated));
        Findings findings = endpoint.findingsIn(mutated);
        ObjectNode requested = new PluginView(endpoint.rules()).back(mutated, endpoint.version(), findings.root());
        findings.unknownFields()
                .forEach(lost -> warnings.accept("the admission plugin " + plugin + " set " + lost.path() + ", which "
                        + endpoint.version() + " lacks, so it is left out"));
        ObjectNode object = endpoint.rules().decodeMerged(requested, endpoint.version(), findings.root());
        findings.refuseIfInvalid(RefusedException.INTERNAL_ERROR, Subject.OBJECT);
        try {
            return recordsMutations ? endpoint.fieldManager(clock).update(before, object, plugin) : object;
        } catch (InvalidObjectException e) {
            throw new RefusedException(RefusedException.INTERNAL_ERROR, Subject.OBJECT, e.problems());
        }
    }

    private static AdmissionPlugin.Review review(ObjectNode object, @Nullable ObjectNode old, WriteRequest request) {
        return new AdmissionPlugin.Review(
                object.deepCopy(),
                old == null ? null : old.deepCopy(),
                request.manager(),
                request.subresource(),
                request.isDryRun());
    }
}
