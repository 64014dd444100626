package dev.fieldwise.manifests.internal.admission;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts what a workload's controller creates through admission. Whether a quota has room for all of it is for the {@link QuotaLedger}. */
public record Rollouts(ChangedCluster cluster, ApplyHandler handler) {
    private static final FieldPath CLAIM_TEMPLATES = FieldPath.of("spec", "volumeClaimTemplates");

    /** What would refuse the Pods or the claims of an accepted object, at their places in its templates. */
    public List<Diagnostic> diagnose(JsonNode object, String namespace) {
        Workload workload =
                cluster.isBlank() ? null : Workload.of(object, namespace).orElse(null);
        if (workload == null || workload.isFinished()) {
            return List.of();
        }
        List<Diagnostic> found = new ArrayList<>();
        for (Diagnostic diagnostic : diagnose(workload.pod(), workload)) {
            FieldPath path = workload.templatePath();
            for (PathElement step : diagnostic.path().elements()) {
                path = path.child(step);
            }
            found.add(refused(diagnostic, path, "its Pods would be refused: " + blame(diagnostic, namespace)));
        }
        for (JsonNode claim : workload.claims()) {
            String subject = "the claim " + Target.of(claim).name() + " would be refused: ";
            diagnose(claim, workload).forEach(each -> found.add(refused(each, CLAIM_TEMPLATES, subject + each)));
        }
        return found;
    }

    /** A new object as admission leaves it, with the defaults of LimitRanges and classes. It is empty if that refuses it. */
    Optional<JsonNode> admitted(JsonNode object, String namespace, @Nullable UserInfo user) {
        Target target = Target.of(object).inNamespace(namespace);
        try {
            WriteRequest creation = WriteRequest.of(Verb.CREATE, object, "fieldwise")
                    .to(target)
                    .by(user)
                    .dryRun(true);
            return Optional.of(((WriteResult.Written) handlerFor(target).write(null, creation)).object());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    /** Only a controller would hear the warnings, and the template has its own. */
    private List<Diagnostic> diagnose(JsonNode child, Workload parent) {
        return handlerFor(Target.of(child)).diagnose(child, parent.namespace(), parent.controller()).stream()
                .filter(each -> each.isRefusal()
                        || List.of(Code.UNKNOWN_OBJECTS, Code.UNKNOWN_USER, Code.WEBHOOKS)
                                .contains(each.code()))
                .toList();
    }

    private ApplyHandler handlerFor(Target target) {
        return handler.withCluster(cluster.viewFor(target, false));
    }

    private static Diagnostic refused(Diagnostic diagnostic, FieldPath path, String message) {
        return diagnostic.isRefusal() ? Diagnostic.of(Code.PODS_REFUSED, path, message) : diagnostic;
    }

    /** The resources of a valid template become invalid only by the defaults that they are given. */
    private String blame(Diagnostic refusal, String namespace) {
        List<ObjectId> ranges = List.copyOf(
                cluster.in(new ObjectId("", "LimitRange", namespace, "")).keySet());
        return refusal.code() == Code.INVALID_OBJECT
                        && !ranges.isEmpty()
                        && refusal.path().elements().contains(new PathElement.Member("resources"))
                ? ranges.stream()
                        .map(ObjectId::name)
                        .collect(joining(" and ", "with the defaults of the LimitRange ", ", " + refusal.message()))
                : refusal.message();
    }
}
