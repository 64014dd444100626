package dev.fieldwise.handler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for a kind that has no schema, with all that the managedFields of the live object tell of it. */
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
    static Kind of(Target target, Subresource subresource, @Nullable JsonNode live) {
        Set<String> names = new LinkedHashSet<>(List.of(target.apiVersion()));
        Set<String> subresources = new HashSet<>(Set.of(subresource.wireName()));
        if (live != null) {
            String given = Members.text(live, "apiVersion");
            if (!given.isEmpty() && !given.equals(target.apiVersion())) {
                throw new UnconvertibleException(given, target.apiVersion());
            }
            for (JsonNode entry : live.at("/metadata/managedFields")) {
                names.add(Members.text(entry, "apiVersion"));
                subresources.add(Members.text(entry, "subresource"));
            }
        }
        Topology topology = live == null
                ? ANY.topology()
                : ManagedFields.impliedTopology(
                        List.of(live), ANY.topology().below(new PathElement.Member("metadata")));
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        names.forEach(name -> versions.put(
                name,
                new KindVersion(
                        name,
                        ANY.schema(),
                        topology,
                        true,
                        name.equals(target.apiVersion()),
                        subresources.contains("status"),
                        null,
                        null)));
        return new Kind(
                Kind.groupOf(target.apiVersion()),
                target.kind(),
                "",
                List.of(),
                List.of(),
                !target.namespace().isEmpty(),
                false,
                versions,
                Kind.Conversion.UNKNOWN);
    }

    /** What a request is told. The config is that of an apply. */
    static List<Diagnostic> diagnostics(
            Kind kind, @Nullable JsonNode live, @Nullable JsonNode config, Schemas schemas) {
        boolean isTracked = live != null && !live.at("/metadata/managedFields").isEmpty();
        List<String> warnings = new ArrayList<>();
        warnings.add("there is no schema for " + kind
                + (isTracked
                        ? ", so it gets no defaults, and is merged as its managedFields imply: a list that they do not describe is replaced whole"
                        : ", so it is merged as free-form: its lists are replaced whole")
                + Spelling.didYouMean(kind.name(), schemas.kindNames()));
        if (live != null && config != null && isTracked) {
            warnings.addAll(
                    TopologyGaps.between(live, config, kind.preferredVersion().topology()));
        }
        return warnings.stream()
                .map(gap -> Diagnostic.of(Code.UNKNOWN_KIND, gap).asDoubt())
                .toList();
    }
}
