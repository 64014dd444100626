package dev.fieldwise.schema;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.ArrayList;
import java.util.List;

/** The schema of one version of a CRD, or one definition of an OpenAPI document. */
record LintSubject(String name, SchemaField root, JsonPointer place) {
    /** Those of a document, even of one with faults, which the cursor takes. */
    static List<LintSubject> allOf(SchemaNode document) {
        document.requireWithinLimits();
        TopologyCompiler compiler = BundledIndex.KUBERNETES.compiler();
        List<LintSubject> subjects = new ArrayList<>();
        if (CrdDocument.matches(document.value())) {
            Kind kind = CrdDocument.read(document, compiler);
            for (SchemaNode item : document.get("spec").get("versions").items()) {
                String name = item.get("name").text();
                KindVersion version = requireNonNull(kind.versions().get(Kind.apiVersion(kind.group(), name)));
                subjects.add(new LintSubject(
                        kind + "/" + name,
                        SchemaField.of(version),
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

    /** Whether a schema at this place belongs to another definition, which is a subject of its own. */
    boolean hasInherited(JsonPointer schema) {
        String text = schema + "/";
        return text.startsWith(place.head() + "/") && !text.startsWith(place + "/");
    }

    LintWarning warn(LintWarning.Rule rule, SchemaField field, JsonPointer at, String message) {
        return new LintWarning(rule, name, field.path(), message, at);
    }

    /** Where the schema of a field's items or undeclared values stands. */
    static JsonPointer placeOfItems(SchemaField field, JsonPointer place) {
        return place.appendProperty(field.schema().resolved().items() != null ? "items" : "additionalProperties");
    }
}
