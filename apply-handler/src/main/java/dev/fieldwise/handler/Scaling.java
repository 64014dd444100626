package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.INTERNAL_ERROR;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code scale} subresource: the write goes to a stand-in Scale, whose replicas and owners then go into the object. */
final class Scaling {
    private static final FieldPath SCALE_REPLICAS = FieldPath.of("spec", "replicas");

    private final Endpoint parent;
    private final Endpoint scale;
    private final KindVersion.Scaling paths;

    Scaling(Endpoint parent, Endpoint scale) {
        this.parent = parent;
        this.scale = scale;
        this.paths = requireNonNull(parent.version().scaling());
    }

    /** The object as a Scale, in which no replicas is the same as none. */
    ObjectNode view(JsonNode object) {
        ObjectNode view = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", scale.target().apiVersion())
                .put("kind", scale.target().kind());
        view.set(
                "metadata",
                JsonValues.shallowCopy(object.path("metadata"))
                        .retain("name", "namespace", "uid", "resourceVersion", "creationTimestamp"));
        ObjectNode spec = view.putObject("spec");
        if (object.at(pointer(paths.replicas())).intValue() != 0) {
            spec.set("replicas", object.at(pointer(paths.replicas())));
        }
        ObjectNode status = view.putObject("status")
                .put("replicas", object.at(pointer(paths.statusReplicas())).intValue());
        String selector = paths.selector() == null ? "" : selectorText(object.at(pointer(paths.selector())));
        if (!selector.isEmpty()) {
            status.put("selector", selector);
        }
        return view;
    }

    /** The object with its new replicas and managedFields. */
    ApplyResult track(ObjectNode old, WriteRequest request, Clock clock, Diagnostics diagnostics) {
        for (FieldPath holder = paths.replicas().parent(); !holder.isRoot(); holder = holder.parent()) {
            JsonNode value = old.at(pointer(holder));
            if (!value.isObject() && !value.isNull() && !value.isMissingNode()) {
                throw new RefusedException(
                        INTERNAL_ERROR,
                        Subject.LIVE,
                        List.of(new Problem(holder, "expected a map, got " + JsonValues.describe(value))));
            }
        }
        List<ManagedEntry> entries = readEntries(old);
        ObjectNode before = ManagedFields.with(
                view(old),
                entries.stream().filter(this::holdsReplicas).map(this::toScale).toList());
        boolean refusesApply = request.verb().isApply() && !parent.isBuiltIn();
        if (refusesApply && entries.stream().noneMatch(this::holdsReplicas)) {
            throw new RefusedException(
                    INTERNAL_ERROR, "the scale of a custom kind takes no apply while nobody owns its replicas");
        }
        // A mark that no Scale can hold shows whether a patch sets the replicas that the object lacks.
        boolean lacksReplicas = old.at(pointer(paths.replicas())).isMissingNode()
                && request.verb().isPatch();
        if (lacksReplicas) {
            before.withObjectProperty("spec").put("replicas", Integer.MIN_VALUE);
        }

        ApplyResult result = new Tracking(scale, request, clock, Set.of(), diagnostics).track(before);
        if (!(result instanceof ApplyResult.Applied applied)) {
            return result;
        }
        ObjectNode after = applied.object();
        if (refusesApply
                && !JsonValues.equal(ManagedFields.with(after, List.of()), ManagedFields.with(before, List.of()))) {
            throw new RefusedException(
                    INTERNAL_ERROR, "the scale of a custom kind takes no apply that changes it; use a patch");
        }
        SystemMetadata.checkIdentity(after, before, scale, request.verb());
        int replicas = after.at("/spec/replicas").intValue();
        if (replicas < 0) {
            boolean unset = lacksReplicas && replicas == Integer.MIN_VALUE;
            RefusedException refusal = new RefusedException(
                    unset ? BAD_REQUEST : INVALID,
                    unset ? "a value is required" : "must be at least 0",
                    "spec",
                    "replicas");
            throw parent.isBuiltIn() ? refusal : refusal.causedBy(".spec.replicas");
        }
        ObjectNode object = ManagedFields.with(old, toParent(entries, ManagedFields.read(after)));
        setReplicas(object, replicas);
        return new ApplyResult.Applied(object, true);
    }

    void setReplicas(ObjectNode object, int replicas) {
        JsonPointer place = pointer(paths.replicas());
        object.withObject(place.head()).put(place.last().getMatchingProperty(), replicas);
    }

    private List<ManagedEntry> readEntries(ObjectNode old) {
        try {
            return ManagedFields.read(old).stream()
                    .filter(entry -> parent.rules()
                            .kind()
                            .versions()
                            .containsKey(entry.owner().apiVersion()))
                    .toList();
        } catch (InvalidObjectException e) {
            throw new RefusedException(INTERNAL_ERROR, e.subject(), e.problems());
        }
    }

    private ManagedEntry toScale(ManagedEntry entry) {
        return new ManagedEntry(inVersion(entry.owner(), scale), entry.time(), FieldSet.of(SCALE_REPLICAS));
    }

    /** An applier that still holds the replicas keeps its entry. All others lose them, and come back without a time. */
    private List<ManagedEntry> toParent(List<ManagedEntry> entries, List<ManagedEntry> ofScale) {
        Map<Owner, ManagedEntry> newcomers = new LinkedHashMap<>();
        ofScale.forEach(entry -> newcomers.put(entry.owner(), entry));
        List<ManagedEntry> result = new ArrayList<>();
        for (ManagedEntry entry : entries) {
            boolean keeps = !holdsReplicas(entry)
                    || (entry.owner().operation() == Owner.Operation.APPLY
                            && newcomers.remove(inVersion(entry.owner(), scale)) != null);
            result.add(keeps ? entry : entry.withFields(entry.fields().minus(FieldSet.of(replicasIn(entry)))));
        }
        newcomers.values().stream()
                .filter(entry -> entry.fields().contains(SCALE_REPLICAS))
                .forEach(entry -> result.add(
                        new ManagedEntry(inVersion(entry.owner(), parent), null, FieldSet.of(paths.replicas()))));
        return result;
    }

    private boolean holdsReplicas(ManagedEntry entry) {
        return entry.fields().contains(replicasIn(entry));
    }

    private FieldPath replicasIn(ManagedEntry entry) {
        KindVersion.Scaling own = requireNonNull(
                        parent.rules().kind().versions().get(entry.owner().apiVersion()))
                .scaling();
        return own == null ? FieldPath.ROOT : own.replicas();
    }

    private static Owner inVersion(Owner owner, Endpoint endpoint) {
        return new Owner(owner.manager(), owner.operation(), endpoint.target().apiVersion(), owner.subresource());
    }

    /** A custom kind has the text itself, and a ReplicationController a plain map. */
    private static String selectorText(JsonNode selector) {
        if (!selector.isObject()) {
            return selector.asText("");
        }
        boolean isPlain = JsonNodes.values(selector).allMatch(JsonNode::isTextual);
        return (isPlain ? Selector.ofLabels(selector) : Selector.of(selector)).toString();
    }

    private static JsonPointer pointer(FieldPath members) {
        JsonPointer pointer = JsonPointer.empty();
        for (PathElement element : members.elements()) {
            pointer = pointer.appendProperty(((PathElement.Member) element).name());
        }
        return pointer;
    }
}
