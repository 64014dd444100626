package dev.fieldwise.model.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.schema.DuplicateItems;
import dev.fieldwise.model.internal.schema.SchemaDefaults;
import dev.fieldwise.model.internal.schema.SchemaValidator;
import dev.fieldwise.model.internal.schema.ValidationRules;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The defaults and the validation of a plain resource, which are those of a custom kind. */
final class ValueRules {
    private static final Features FEATURES = Features.stock(ReleaseNumber.DEFAULT);

    private final Schema schema;
    private final Topology topology;
    private final MarkedMembers readOnly;
    private final ValidationRules cel;
    private final boolean hasSecrets;

    ValueRules(Schema schema, Topology topology, MarkedMembers readOnly, MarkedMembers secrets) {
        this.schema = schema;
        this.topology = topology;
        this.readOnly = readOnly;
        this.hasSecrets = secrets.exist();
        this.cel = new ValidationRules(schema, false, FEATURES);
        if (!cel.warnings().isEmpty()) {
            throw new IllegalArgumentException(String.join("; ", cel.warnings()));
        }
    }

    /** It changes the value, and returns it. */
    ObjectNode fillDefaults(ObjectNode value, Place root) {
        SchemaDefaults.fill(value, schema, root);
        return value;
    }

    /** What the walk has found, and what else is wrong. A fault that the old value has too is forgiven where nothing changed. */
    List<Problem> check(JsonNode value, @Nullable JsonNode old, boolean mayRepeatItems, Place root) {
        SchemaValidator.validateWithoutEnvelope(value, old, schema, FEATURES, root);
        // Those that a schema change left behind are tolerated until a write removes them.
        if (mayRepeatItems
                && problemsAt(root, value).isEmpty()
                && (old == null || !DuplicateItems.existIn(old, schema))) {
            DuplicateItems.report(value, schema, root);
        }
        List<Problem> problems = problemsAt(root, value);
        if (!problems.isEmpty()) {
            return problems;
        }
        cel.validate(value, old == null ? MissingNode.getInstance() : old, root, !hasSecrets, true);
        return problemsAt(root, value);
    }

    /** Pruning leaves null of a map or a list that is still asked for. Where that is a problem, it becomes an empty one. */
    boolean restoreEmptied(ObjectNode value, JsonNode old, JsonNode request, List<Problem> problems) {
        boolean hasChanged = false;
        for (Problem problem : problems) {
            Function<JsonNode, JsonNode> there = whole ->
                    topology.locate(whole, problem.path()).map(whole::at).orElse(MissingNode.getInstance());
            if (there.apply(value).isNull()
                    && !there.apply(request).isNull()
                    && there.apply(old).isContainerNode()) {
                JsonPointer place = topology.locate(value, problem.path()).orElseThrow();
                if (value.at(place.head()) instanceof ObjectNode holder) {
                    holder.set(
                            place.last().getMatchingProperty(),
                            there.apply(old).isArray() ? holder.arrayNode() : holder.objectNode());
                    hasChanged = true;
                }
            }
        }
        return hasChanged;
    }

    /** The server sets its own members afterwards, so they may be missing. */
    private List<Problem> problemsAt(Place root, JsonNode value) {
        List<Problem> problems = new ArrayList<>();
        for (FieldError error : root.findings()) {
            FieldPath path = topology.pathOf(value, error.place());
            if (error.reason() != Reason.REQUIRED || !readOnly.isAtOrBelowOne(path)) {
                problems.add(new Problem(path, error.message()));
            }
        }
        return problems;
    }
}
