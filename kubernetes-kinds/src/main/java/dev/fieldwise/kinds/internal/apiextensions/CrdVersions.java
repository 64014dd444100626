package dev.fieldwise.kinds.internal.apiextensions;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for the versions of a CRD, apart from their schemas. */
final class CrdVersions {
    private CrdVersions() {}

    static void validate(Field spec, Field storedVersions) {
        Field versions = spec.get("versions").as(Reason.INVALID).required();
        List<Field> all = versions.items();
        versions.must(
                all.stream().filter(version -> version.get("storage").isTrue()).count() == 1,
                "exactly one version must have storage: true");
        versions.uniqueBy(
                version -> version.get("name").text(),
                version -> version.get("name").causeAt(versions).as(Reason.INVALID));
        for (Field version : all) {
            version.get("name").matches(Names.DNS_1035_LABEL);
            validateDeprecation(version);
        }
        parts(spec, "subresources")
                .forEach(subresources -> subresources.get("scale").ifSet(CrdVersions::validateScale));
        parts(spec, "additionalPrinterColumns")
                .forEach(columns -> columns.items().forEach(CrdVersions::validateColumn));

        Set<String> names = Set.copyOf(versions.textsOf("name"));
        for (Field stored : storedVersions.items()) {
            stored.must(
                    names.contains(stored.text()),
                    "objects may still be stored in this version, so it must stay in spec.versions");
        }
    }

    /** Whether all versions agree in a part. The server then checks it once, and names it as a field of the spec. */
    static boolean share(Field spec, String part) {
        JsonNode versions = spec.get("versions").json();
        return JsonNodes.values(versions)
                .allMatch(version ->
                        JsonValues.equal(version.get(part), versions.path(0).get(part)));
    }

    /** That part of each version, or of the first if they all share it. */
    static List<Field> parts(Field spec, String part) {
        Stream<Field> parts = spec.get("versions").items().stream().map(version -> version.get(part));
        return share(spec, part)
                ? parts.limit(1)
                        .map(first -> first.causeAt(spec, part.equals("schema") ? "validation" : part))
                        .toList()
                : parts.toList();
    }

    private static void validateDeprecation(Field version) {
        Field warning = version.get("deprecationWarning");
        warning.as(Reason.INVALID)
                .must(version.get("deprecated").isTrue(), "may be set only if deprecated is true")
                .must(!warning.isEmpty(), "may not be empty")
                .maxLength(256)
                .must(
                        warning.text().matches("[ \\p{L}\\p{M}\\p{N}\\p{P}\\p{S}]*"),
                        "must have only printable characters");
    }

    private static void validateScale(Field scale) {
        Field desired = scale.get("specReplicasPath");
        desired.required().must(desired.text().startsWith(".spec."), "must be a path under .spec");
        Field actual = scale.get("statusReplicasPath");
        actual.required().must(actual.text().startsWith(".status."), "must be a path under .status");
        Field selector = scale.get("labelSelectorPath");
        selector.must(
                selector.isEmpty()
                        || selector.text().startsWith(".spec.")
                        || selector.text().startsWith(".status."),
                "must be a path under .spec or .status");
    }

    private static void validateColumn(Field column) {
        column.get("name").required();
        column.get("type").required().as(Reason.INVALID).oneOf("boolean", "date", "integer", "number", "string");
        column.get("format")
                .as(Reason.INVALID)
                .oneOf("byte", "date", "date-time", "double", "float", "int32", "int64", "password");
        Field path = column.get("jsonPath").causeAt(column, "JSONPath");
        path.required().must(path.text().startsWith("."), "must be a JSON path that begins with '.'");
    }
}
