package dev.fieldwise.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.internal.lint.LintSubject;
import dev.fieldwise.schema.internal.lint.TagChecks;
import dev.fieldwise.schema.internal.lint.TopologyChanges;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.internal.topology.TopologyCompiler;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.schema.model.LintWarning.Rule;
import dev.fieldwise.schema.model.SchemaField;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks the topology tags of a CRD or an OpenAPI document. For OpenAPI 3 it needs the optional swagger-parser. */
public final class Lint {
    private final Map<String, LintSubject> previous = new HashMap<>();

    /** A lint that also reports how topology has changed since these documents, if there are any. */
    public Lint(List<JsonNode> previousDocuments) {
        previousDocuments.forEach(document ->
                subjectsOf(new SchemaNode(document)).forEach(subject -> previous.put(subject.name(), subject)));
    }

    /** All warnings about one document, among them whatever keeps {@link Schemas#with} from taking it. */
    public List<LintWarning> check(JsonNode document) {
        SchemaNode root = new SchemaNode(document);
        List<LintWarning> warnings = new ArrayList<>();
        try {
            for (LintSubject subject : subjectsOf(root)) {
                warnings.addAll(TagChecks.of(subject));
                LintSubject before = previous.get(subject.name());
                warnings.addAll(before == null ? List.of() : TopologyChanges.between(before, subject));
            }
        } catch (InvalidSchemaException unreadable) {
            // Its faults are among the cursor's.
        }
        String name = document.at(document.has("kind") ? "/metadata/name" : "/info/title")
                .asText();
        root.faults()
                .forEach(fault -> warnings.add(new LintWarning(
                        Rule.INVALID_SCHEMA, name, "#" + fault.place(), fault.message(), fault.place())));
        if (document.has("openapi") && Limits.objectionTo(document).isEmpty()) {
            SwaggerModels.complaints(document)
                    .forEach(complaint -> warnings.add(
                            new LintWarning(Rule.OPENAPI, name, complaint, complaint, placeOf(complaint, document))));
        }
        return warnings;
    }

    /**
     * Those about one definition, and about the others that it refers to.
     *
     * @return empty if the document has no definition of that name
     */
    public Optional<List<LintWarning>> check(JsonNode document, String definition) {
        List<LintSubject> subjects = subjectsOf(new SchemaNode(document));
        Set<String> reached = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>();
        subjects.stream()
                .filter(subject -> subject.name().equals(definition)
                        || (subject.place().matches()
                                && document.path("title").asText().equals(definition)))
                .forEach(subject -> pending.add(subject.place().toString()));
        while (!pending.isEmpty()) {
            String place = pending.remove();
            if (reached.add(place)) {
                document.at(place).findValuesAsText("$ref").stream()
                        .filter(reference -> reference.startsWith("#/"))
                        .forEach(reference -> pending.add(reference.substring(1)));
            }
        }
        Set<String> names = subjects.stream()
                .filter(subject -> reached.contains(subject.place().toString()))
                .map(LintSubject::name)
                .collect(toSet());
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(check(document).stream()
                        .filter(warning -> warning.rule() == Rule.INVALID_SCHEMA || names.contains(warning.subject()))
                        .toList());
    }

    /** A complaint names a place with dots, which names may hold too. */
    private static JsonPointer placeOf(String complaint, JsonNode document) {
        JsonPointer place = JsonPointer.empty();
        String name = "";
        for (String part : complaint
                .replaceFirst("^attribute ", "")
                .replace("'", "")
                .split(" ", 2)[0]
                .split("\\.", -1)) {
            name = name.isEmpty() ? part : name + "." + part;
            if (document.at(place).has(name)) {
                place = place.appendProperty(name);
                name = "";
            }
        }
        return place;
    }

    /** The subjects of a document, even of one with faults, which the cursor takes. */
    private static List<LintSubject> subjectsOf(SchemaNode document) {
        document.requireWithinLimits();
        TopologyCompiler compiler = BundledIndex.of(ReleaseNumber.DEFAULT).compiler();
        List<LintSubject> subjects = new ArrayList<>();
        if (CrdDocument.matches(document.value())) {
            Kind kind = CrdDocument.read(document, compiler);
            for (SchemaNode item : document.get("spec").get("versions").items()) {
                String name = item.get("name").text();
                KindVersion version = requireNonNull(kind.versions().get(Kind.apiVersion(kind.group(), name)));
                subjects.add(new LintSubject(
                        kind + "/" + name,
                        version.root(),
                        item.get("schema").get("openAPIV3Schema").pointer()));
            }
        } else {
            new OpenApiDocument(document).definitions().forEach((definition, node) -> {
                SchemaField root =
                        new SchemaField("", definition.target(), compiler.ofDefinition(definition, ""), false, false);
                subjects.add(new LintSubject(definition.name(), root, node.pointer()));
            });
        }
        return subjects;
    }
}
