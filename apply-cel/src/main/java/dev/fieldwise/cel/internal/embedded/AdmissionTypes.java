package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.INT;
import static dev.cel.common.types.SimpleType.STRING;
import static dev.cel.common.types.SimpleType.TIMESTAMP;
import static dev.fieldwise.cel.internal.embedded.ObjectTypes.object;
import static java.util.Map.entry;

import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import java.util.Map;

/** The types of {@code request} and {@code namespaceObject}. Each has fewer fields than the API's type of that name. */
final class AdmissionTypes {
    private static final CelType STRINGS = ListType.create(STRING);
    private static final CelType STRING_MAP = MapType.create(STRING, STRING);

    private static final CelType KIND =
            object("kubernetes.GroupVersionKind", Map.of("group", STRING, "version", STRING, "kind", STRING));

    private static final CelType RESOURCE =
            object("kubernetes.GroupVersionResource", Map.of("group", STRING, "version", STRING, "resource", STRING));

    private static final CelType USER = object(
            "kubernetes.UserInfo",
            Map.of("username", STRING, "uid", STRING, "groups", STRINGS, "extra", MapType.create(STRING, STRINGS)));

    static final CelType REQUEST = object(
            "kubernetes.AdmissionRequest",
            Map.ofEntries(
                    entry("kind", KIND),
                    entry("resource", RESOURCE),
                    entry("subResource", STRING),
                    entry("requestKind", KIND),
                    entry("requestResource", RESOURCE),
                    entry("requestSubResource", STRING),
                    entry("name", STRING),
                    entry("namespace", STRING),
                    entry("operation", STRING),
                    entry("userInfo", USER),
                    entry("dryRun", BOOL),
                    entry("options", DYN)));

    private static final CelType METADATA = object(
            "kubernetes.NamespaceMetadata",
            Map.ofEntries(
                    entry("name", STRING),
                    entry("generateName", STRING),
                    entry("namespace", STRING),
                    entry("labels", STRING_MAP),
                    entry("annotations", STRING_MAP),
                    // The server has no field uid here.
                    entry("UID", STRING),
                    entry("creationTimestamp", TIMESTAMP),
                    entry("deletionTimestamp", TIMESTAMP),
                    entry("deletionGracePeriodSeconds", INT),
                    entry("generation", INT),
                    entry("resourceVersion", STRING),
                    entry("finalizers", STRINGS)));

    private static final CelType SPEC = object("kubernetes.NamespaceSpec", Map.of("finalizers", STRINGS));

    private static final CelType CONDITION = object(
            "kubernetes.NamespaceCondition",
            Map.of(
                    "type",
                    STRING,
                    "status",
                    STRING,
                    "reason",
                    STRING,
                    "message",
                    STRING,
                    "lastTransitionTime",
                    TIMESTAMP));

    private static final CelType STATUS =
            object("kubernetes.NamespaceStatus", Map.of("phase", STRING, "conditions", ListType.create(CONDITION)));

    static final CelType NAMESPACE =
            object("kubernetes.Namespace", Map.of("metadata", METADATA, "spec", SPEC, "status", STATUS));

    static final ObjectTypes ALL =
            new ObjectTypes(KIND, RESOURCE, USER, REQUEST, METADATA, SPEC, CONDITION, STATUS, NAMESPACE);

    private AdmissionTypes() {}
}
