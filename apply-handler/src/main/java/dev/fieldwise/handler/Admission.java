package dev.fieldwise.handler;

import java.util.function.Function;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    ObjectNode mutate(
            ObjectNode given, @Nullable ObjectNode old, Endpoint endpoint, WriteRequest request, Clock clock) {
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
                AdmissionPlugin.Review review = review(object, old, request);
                mutating.mutate(review);
                object = review.object().equals(object)
                        ? object
                        : adopt(review.object(), object, plugin.name(), endpoint, clock);
            }
        }
        return object;
    }

    void validate(ObjectNode object, @Nullable ObjectNode old, WriteRequest request) {
        refuseIfDenied("write", plugin -> plugin.validate(review(object, old, request)));
    }

    void validateDeletion(ObjectNode live, String manager, boolean dryRun) {
        refuseIfDenied(
                "deletion",
                plugin -> plugin.validateDeletion(
                        new AdmissionPlugin.Review(live.deepCopy(), live.deepCopy(), manager, Subresource.NONE, dryRun)));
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
    private ObjectNode adopt(ObjectNode mutated, ObjectNode before, String plugin, Endpoint endpoint, Clock clock) {
        if (!Target.of(mutated).equals(Target.of(before))) {
            throw new RefusedException(
                    RefusedException.INTERNAL_ERROR,
                    "the admission plugin " + plugin + " changed which object this is");
        }
        Members.copy("managedFields", before.path("metadata"), Members.metadata(mutated));
        Findings findings = endpoint.findingsIn(mutated);
        ObjectNode object = endpoint.rules().decodeMerged(mutated, endpoint.version(), findings.root());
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
