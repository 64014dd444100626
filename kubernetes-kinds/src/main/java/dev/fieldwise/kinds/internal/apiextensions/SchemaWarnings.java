package dev.fieldwise.kinds.internal.apiextensions;

import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.StringFormats;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the server warns of in the schemas of a CRD. It says each thing once, and on an update only if it is new. */
final class SchemaWarnings {
    private static final Feature UNKNOWN_FORMATS = Feature.since(34);
    private static final Feature NAME_FORMATS = Feature.since(35);
    private static final Feature FORMATS_OF_ANY_TYPE = Feature.since(36);
    private static final Feature SETS_OF_CONTAINERS = Feature.since(37);

    private SchemaWarnings() {}

    static void warn(Field crd) {
        if (!crd.isOn(UNKNOWN_FORMATS)) {
            return;
        }
        Field versions = crd.at("spec.versions");
        Map<String, Field> faults = faultsIn(versions);
        if (!faults.isEmpty()) {
            faults.keySet().removeAll(faultsIn(versions.old()).keySet());
            faults.forEach((message, place) -> place.warn(message));
        }
    }

    /** Each message, with the first place that it is true of. */
    private static Map<String, Field> faultsIn(Field versions) {
        Map<String, Field> faults = new LinkedHashMap<>();
        for (Field version : versions.items()) {
            SchemaNodes.forEach(version.at("schema.openAPIV3Schema"), node -> {
                Field format = node.get("format");
                if (!format.isEmpty() && isUnknown(format, node.get("type").text())) {
                    faults.putIfAbsent(
                            "Kubernetes does not know the format " + format.text() + " for this type, and ignores it",
                            format);
                }
                String items = Members.text(node.json().path("items"), "type");
                Field listType = node.get(SchemaNodes.LIST_TYPE);
                if (listType.is("set")
                        && node.isOn(SETS_OF_CONTAINERS)
                        && (items.equals("object") || items.equals("array"))) {
                    faults.putIfAbsent("a set should hold scalars, and not items of the type " + items, listType);
                }
            });
        }
        return faults;
    }

    private static boolean isUnknown(Field format, String type) {
        if (!type.equals("string") && !format.isOn(FORMATS_OF_ANY_TYPE)) {
            return false;
        }
        return switch (type) {
            case "string", "" ->
                !StringFormats.isKnown(format.text())
                        && !(format.isOn(NAME_FORMATS)
                                && StringFormats.ofNames(format.text()).isPresent());
            case "integer" -> !format.is("int32", "int64");
            case "number" -> !format.is("float", "double");
            default -> true;
        };
    }
}
