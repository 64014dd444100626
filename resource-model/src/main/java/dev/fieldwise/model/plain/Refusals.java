package dev.fieldwise.model.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.model.plain.ResourceResult.Fault;
import dev.fieldwise.model.plain.ResourceResult.Refused;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Words the refusals of one type, with the place of each fault in the request, and with no secret. */
record Refusals(Topology topology, MarkedMembers secrets) {
    Refused of(int status, List<Problem> problems, JsonNode request) {
        JsonNode indexed = IndexedList.view(request);
        return new Refused(
                status,
                problems.stream()
                        .map(problem -> fault(problem.path(), problem.message(), null, indexed))
                        .distinct()
                        .toList());
    }

    /** The message about a duplicate names the item. */
    Refused of(InvalidObjectException misfit, JsonNode request) {
        boolean isStored = misfit.subject() == Subject.LIVE;
        String preface = isStored
                ? "the stored value no longer fits the schema, so replace or patch it: "
                : misfit.subject() == Subject.LAST_APPLIED ? "in the last-applied config: " : "";
        return of(
                isStored ? 409 : 422,
                misfit.problems().stream()
                        .map(problem -> new Problem(
                                problem.path(),
                                preface
                                        + (secrets.shorten(problem.path()).equals(problem.path())
                                                ? problem.message()
                                                : "a part of it is repeated, or has the wrong shape")))
                        .toList(),
                request);
    }

    Refused of(List<Conflict> conflicts, JsonNode request) {
        JsonNode indexed = IndexedList.view(request);
        return new Refused(
                409,
                conflicts.stream()
                        .map(conflict -> {
                            FieldPath path = secrets.shorten(conflict.path());
                            UnaryOperator<JsonNode> hide = value -> path.equals(conflict.path())
                                    ? secrets.removedFrom(value, path)
                                    : MissingNode.getInstance();
                            Conflict shown = new Conflict(
                                    path,
                                    conflict.owner(),
                                    hide.apply(conflict.live()),
                                    hide.apply(conflict.applied()),
                                    hide.apply(conflict.lastApplied()),
                                    path.equals(conflict.path()) ? conflict.wireField() : path.toString());
                            return fault(path, conflict.wireMessage(), shown, indexed);
                        })
                        .distinct()
                        .toList());
    }

    private Fault fault(FieldPath exact, String message, @Nullable Conflict conflict, JsonNode request) {
        FieldPath path = secrets.shorten(exact);
        Optional<JsonPointer> pointer = topology.locate(request, path);
        if (pointer.isEmpty()
                && path.elements().get(path.elements().size() - 1) instanceof PathElement.Member missing) {
            pointer = topology.locate(request, path.parent()).map(holder -> holder.appendProperty(missing.name()));
        }
        return new Fault(path, pointer.map(JsonPointer::toString).orElse(null), message, conflict);
    }
}
