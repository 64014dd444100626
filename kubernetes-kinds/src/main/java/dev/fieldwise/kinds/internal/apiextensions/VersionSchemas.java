package dev.fieldwise.kinds.internal.apiextensions;

import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Checks the schemas of a CRD's versions, in stages. As on the server, a fault in the structure hides those of defaults,
 * and any fault hides a rule that does not compile.
 */
final class VersionSchemas {
    private final Field spec;
    private final List<Field> oldRoots;

    private final Defaults defaults;

    private VersionSchemas(Field crd) {
        this.spec = crd.get("spec");
        this.defaults = new Defaults(crd);
        this.oldRoots = spec.get("versions").old().items().stream()
                .map(version -> version.at("schema.openAPIV3Schema"))
                .toList();
    }

    /** The supplier says whether the rest of the CRD is valid. */
    static void validate(Field crd, BooleanSupplier isOtherwiseValid) {
        VersionSchemas schemas = new VersionSchemas(crd);
        schemas.requireOneEach();
        List<Field> roots = CrdVersions.parts(schemas.spec, "schema").stream()
                .map(schema -> schema.get("openAPIV3Schema"))
                .toList();
        List<Integer> sound = IntStream.range(0, roots.size())
                .filter(index -> schemas.validateShape(roots.get(index), index))
                .boxed()
                .toList();
        if (crd.at("spec.group").text().contains("/")) {
            return; // the group is refused, and no apiVersion could name the kind
        }
        List<Schema> loaded;
        try {
            loaded = load(crd);
        } catch (InvalidSchemaException unreadable) {
            // With no other fault to blame, it is past one of our own limits.
            if (sound.size() == roots.size() && isOtherwiseValid.getAsBoolean()) {
                unreadable
                        .faults()
                        .forEach(fault -> SchemaNodes.below(crd, fault.place()).invalid(fault.message()));
            }
            return;
        }
        sound.forEach(index -> schemas.validateContent(roots.get(index), loaded.get(index)));
        if (sound.size() == roots.size()) {
            SelectableFields.validate(schemas.spec, loaded);
        }
    }

    private static List<Schema> load(Field crd) {
        // Reading a CRD's schemas is the same in every release.
        Kind kind = Schemas.kubernetes()
                .with(crd.json())
                .find(
                        crd.at("spec.group").text() + "/",
                        crd.at("spec.names.kind").text())
                .orElseThrow();
        return kind.versions().values().stream().map(KindVersion::schema).toList();
    }

    private void requireOneEach() {
        if (oldRoots.stream().allMatch(Field::isSet)) {
            spec.get("versions")
                    .items()
                    .forEach(version -> version.at("schema.openAPIV3Schema").mustBeSet());
        }
    }

    /** Says whether the schema of that version is there, and is structural. */
    private boolean validateShape(Field root, int index) {
        if (!root.isSet()) {
            return false;
        }
        List<Field> versions = spec.get("versions").items();
        if ((CrdVersions.share(spec, "schema") ? versions : List.of(versions.get(index)))
                .stream().anyMatch(version -> version.at("subresources.status").isSet())) {
            Keywords.validateRootWithStatus(root);
        }
        boolean isSound = check(root, Keywords::validate);
        isSound &= check(root, ListTypes::validate);
        isSound = isSound && check(root, Keywords::validateNoDialect);
        if (isSound || Keywords.areSupported(root)) {
            isSound &= check(root, StructuralSchemas::validate);
        }
        return isSound;
    }

    private void validateContent(Field root, Schema schema) {
        if (oldRoots.stream().anyMatch(old -> JsonValues.equal(old.json(), root.json()))) {
            return;
        }
        Consumer<Field> beforeCompiling = node -> {
            RuleDeclarations.validateFieldPaths(node, schema);
            defaults.validate(node, schema);
        };
        if (root.passes(beforeCompiling)) {
            RuleExpressions.validate(root, schema, oldRoots);
        } else {
            beforeCompiling.accept(root);
        }
    }

    /** Ratcheting: a CRD from the time of laxer rules is not held to those that it broke already. Says whether it passes. */
    private boolean check(Field root, Consumer<Field> rule) {
        boolean passes = root.passes(rule);
        if (!passes && oldRoots.stream().filter(Field::isSet).allMatch(old -> old.passes(rule))) {
            rule.accept(root);
        }
        return passes;
    }
}
