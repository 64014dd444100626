package dev.fieldwise.manifests.internal.objects;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.PlainFieldManager;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.plain.ResourceResult;
import dev.fieldwise.model.plain.ResourceType;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.Document;
import java.util.Comparator;
import java.util.List;

/** The definition that {@code --type} binds every document to. No member of such a document is special. */
public record PlainType(String name, Schemas schemas, Schema schema, Topology topology, ResourceType rules) {
    static PlainType of(Schemas schemas, String name) {
        try {
            ResourceType rules = ResourceType.of(schemas, name);
            return new PlainType(
                    name,
                    schemas,
                    schemas.definition(name),
                    PlainFieldManager.of(schemas.topologyOfDefinition(name)).topology(),
                    rules);
        } catch (IllegalArgumentException unusable) {
            throw new BadInputException("--type: " + unusable.getMessage());
        }
    }

    /** What reports call each document. */
    public Target target() {
        return new Target("", name.equals("#") ? "" : name, "", "");
    }

    public Mask mask(List<JsonNode> states) {
        return Mask.of(schemas, schema, states);
    }

    /** Why a creation would be refused, with no credential. */
    public List<Problem> problemsOf(JsonNode value) {
        if (!(rules.replace(null, value, "fieldwise") instanceof ResourceResult.Refused refused)) {
            return List.of();
        }
        Mask mask = mask(List.of(value));
        return refused.faults().stream()
                .map(fault -> mask.over(new Problem(fault.path(), fault.message())))
                .toList();
    }

    /** The same with their places, in the order of the lines. */
    public List<Finding> findingsIn(Document document, Catalog catalog) {
        return problemsOf(document.value()).stream()
                .map(problem -> new Finding(
                        Diagnostic.of(Code.INVALID_OBJECT, problem),
                        catalog.positionOf(problem.path(), document, topology),
                        target()))
                .sorted(Comparator.comparingInt(
                        finding -> requireNonNull(finding.position()).line()))
                .toList();
    }

    /** A value with its defaults, unless it is none that a server could hold. */
    public JsonNode stored(JsonNode value) {
        try {
            return rules.read(value, null).tree();
        } catch (IllegalArgumentException unfit) {
            return value;
        }
    }
}
