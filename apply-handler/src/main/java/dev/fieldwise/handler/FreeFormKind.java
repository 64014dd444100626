package dev.fieldwise.handler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for a kind that has no schema. */
final class FreeFormKind {
    private static final String CRD = """
            {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
             "spec": {"group": "any", "names": {"kind": "Any"}, "versions": [
               {"name": "v1", "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}}}]}}
            """;
    private static final KindVersion ANY = requireNonNull(Schemas.kubernetes()
            .with(JsonText.parse(CRD))
            .find("any/v1", "Any")
            .orElseThrow()
            .versions()
            .get("any/v1"));

    private FreeFormKind() {}

    /** A kind with every version that the request and the live object mention, and the scope that the target suggests. */
    static Kind of(Target target, @Nullable JsonNode live) {
        Set<String> names = new LinkedHashSet<>(List.of(target.apiVersion()));
        if (live != null) {
            live.at("/metadata/managedFields").forEach(entry -> names.add(Members.text(entry, "apiVersion")));
        }
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        names.forEach(name ->
                versions.put(name, new KindVersion(name, ANY.schema(), ANY.topology(), true, false, false, null)));
        return new Kind(
                Kind.groupOf(target.apiVersion()),
                target.kind(),
                "",
                List.of(),
                List.of(),
                !target.namespace().isEmpty(),
                false,
                versions);
    }
}
