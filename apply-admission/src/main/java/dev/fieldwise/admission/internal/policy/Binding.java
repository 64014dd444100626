package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A binding with its policy.
 *
 * @param title what a message calls the two
 */
record Binding(String title, Policy policy, JsonNode spec, MatchResources match) {
    /**
     * A binding that takes a request.
     *
     * @param version the one in which the policy sees the object
     * @param doubt why it may not take it after all
     */
    record Match(Binding binding, String version, @Nullable NotKnownException doubt) {}

    Optional<Match> matchOf(PolicyRequest request) {
        AdmissionRequest admission = request.admission;
        Optional<String> version = policy.match.matchedVersion(request.sort, admission.name());
        if (version.isEmpty()
                || match.matchedVersion(request.sort, admission.name()).isEmpty()
                || !policy.match.selectsObject(admission)
                || !match.selectsObject(admission)) {
            return Optional.empty();
        }
        NotKnownException doubt = null;
        for (MatchResources each : List.of(policy.match, match)) {
            try {
                if (!each.selectsNamespace(request)) {
                    return Optional.empty();
                }
            } catch (NotKnownException e) {
                doubt = e;
            }
        }
        return Optional.of(new Match(this, version.get(), doubt));
    }

    String notChecked(NotKnownException why) {
        return title + " was not checked: " + why.getMessage();
    }

    /** The policy runs once for each of these. The consumer is told if there may be others. */
    List<JsonNode> parameters(PolicyRequest request, Consumer<NotKnownException> gaps) throws PolicyFailure {
        JsonNode reference = spec.path("paramRef");
        if (!policy.spec.hasNonNull("paramKind") || !reference.isObject()) {
            return List.of(NullNode.getInstance());
        }
        String apiVersion = Members.text(policy.spec.path("paramKind"), "apiVersion");
        String kind = Members.text(policy.spec.path("paramKind"), "kind");
        String name = Members.text(reference, "name");
        String namespace = namespaceOfParameters(request, apiVersion, kind);
        ClusterView.Lookup<List<JsonNode>> lookup = name.isEmpty()
                ? request.admission.lookUpAll(apiVersion, kind, namespace)
                : request.admission.get(apiVersion, kind, namespace, name).map(List::of);
        List<JsonNode> found = lookup.known().orElse(List.of()).stream()
                .filter(Selector.of(reference.path("selector")))
                .toList();
        if (lookup instanceof ClusterView.Incomplete) {
            gaps.accept(new NotKnownException(
                    Code.UNKNOWN_OBJECTS,
                    name.isEmpty()
                            ? "its parameters, of the kind " + kind + ", are not all known"
                            : "its parameter, the " + kind + " " + name + ", is not known"));
        } else if (found.isEmpty()
                && !Members.text(reference, "parameterNotFoundAction").equals("Allow")) {
            throw new PolicyFailure("there is no " + kind + (name.isEmpty() ? " that it selects" : " " + name)
                    + (namespace.isEmpty() ? "" : " in the namespace " + namespace) + " to be its parameter");
        } else if (found.isEmpty()
                && request.admission.lookUpAll(apiVersion, kind, namespace) instanceof ClusterView.Absent) {
            throw new PolicyFailure("the cluster has no kind " + kind + " for its parameters");
        }
        return found;
    }

    /** Of a kind with no schema, the objects show whether it is namespaced. */
    private String namespaceOfParameters(PolicyRequest request, String apiVersion, String kind) throws PolicyFailure {
        String named = Members.text(spec.path("paramRef"), "namespace");
        boolean isNamespaced = request.review
                .findKind(apiVersion, kind)
                .map(Kind::namespaced)
                .orElseGet(() -> !named.isEmpty()
                        || request.admission.list(apiVersion, kind, "").stream()
                                .anyMatch(each -> each.path("metadata").has("namespace")));
        if (!isNamespaced && !named.isEmpty()) {
            throw new PolicyFailure("its paramRef has a namespace, and a " + kind + " has none");
        }
        if (isNamespaced && named.isEmpty() && request.namespaceName().isEmpty()) {
            throw new PolicyFailure("its paramRef needs a namespace, since the object has none");
        }
        return !isNamespaced || !named.isEmpty() ? named : request.namespaceName();
    }
}
