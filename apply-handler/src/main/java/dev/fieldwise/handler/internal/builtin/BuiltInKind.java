package dev.fieldwise.handler.internal.builtin;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.KindRules;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.MetadataChecks;
import dev.fieldwise.handler.internal.check.Names;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.typed.FieldTable;
import dev.fieldwise.handler.internal.typed.Presence;
import dev.fieldwise.handler.internal.typed.RecordType;
import dev.fieldwise.handler.internal.typed.ScalarType;
import dev.fieldwise.handler.internal.typed.StoredTypes;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldManagerBuilder;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The rules for one of Kubernetes' own kinds. */
public final class BuiltInKind implements KindRules {
    private static final Set<String> CREATED_BY_PUT = Set.of(
            "Service",
            "Endpoints",
            "Event",
            "LimitRange",
            "Lease",
            "Role",
            "RoleBinding",
            "ClusterRole",
            "ClusterRoleBinding");

    private static final Set<String> WITH_GENERATIONS = Set.of("""
            CronJob CustomResourceDefinition DaemonSet Deployment DeviceClass EndpointSlice FlowSchema Ingress IngressClass Job
            MutatingWebhookConfiguration NetworkPolicy Pod PodDisruptionBudget PodTemplate PriorityClass PriorityLevelConfiguration
            ReplicaSet ReplicationController ResourceSlice StatefulSet ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding
            ValidatingWebhookConfiguration""".split("\\s"));

    private final Kind kind;
    private final Map<String, RecordType> types = new HashMap<>();
    private final Defaults defaults;

    public BuiltInKind(Kind kind, StoredTypes storedTypes) {
        this.kind = kind;
        this.defaults = new Defaults(kind.toString());
        kind.versions().forEach((name, version) -> types.put(name, storedTypes.ofKind(kind.name(), version)));
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public FieldManagerBuilder fieldManager(KindVersion version, boolean throughStatus) {
        FieldManagerBuilder builder = FieldManager.builder()
                .dropUnknownVersions()
                .emptyObject(type(version.apiVersion()).zero().put("apiVersion", version.apiVersion()))
                .converter((object, target) -> convert(object, target, Place.root()));
        kind.versions().forEach((name, each) -> builder.version(name, each.topology()));
        if (version.hasStatus()) {
            (throughStatus ? Preparation.fixedThroughStatus(kind) : List.of("/status"))
                    .forEach(pointer ->
                            builder.ignore(FieldPath.of(pointer.substring(1).split("/", -1))));
            if (throughStatus && kind.name().equals("CustomResourceDefinition")) {
                builder.ignore(FieldPath.of("metadata")); // stored all the same
            }
        }
        return builder;
    }

    @Override
    public ObjectNode decode(JsonNode object, KindVersion version, Place root) {
        return decode(object, version.apiVersion(), root);
    }

    @Override
    public ObjectNode decodeMerged(ObjectNode merged, KindVersion version, Place root) {
        return decode(merged, version, root);
    }

    @Override
    public ObjectNode stored(JsonNode object, KindVersion version, Place root) {
        String given = Members.text(object, "apiVersion");
        boolean converts = types.containsKey(given) && !given.equals(version.apiVersion());
        ObjectNode stored = decode(converts ? convert(object, version.apiVersion(), root) : object, version, root);
        type(version.apiVersion()).visitRecords(stored, root, BuiltInKind::forgetEmptiness);
        return stored;
    }

    @Override
    public void prepare(Revision revision, Consumer<String> warnings) {
        Preparation.prepare(kind, type(revision.version().apiVersion()), revision, warnings);
    }

    @Override
    public void validate(Revision revision, Place root) {
        boolean covered = FieldTable.coveredKinds().contains(kind.toString());
        MetadataChecks.check(revision, covered ? nameForm() : Names.PATH_SEGMENT, root);
        if (covered && !revision.throughStatus()) {
            Leftovers.check(type(revision.version().apiVersion()), revision, root);
            ImmutableFields.check(kind.name(), revision, root);
        }
    }

    @Override
    public boolean isSame(Revision revision, JsonNode object, JsonNode other) {
        return Amounts.equal(object, other) && (revision.throughStatus() || !Preparation.alwaysDiffers(kind, revision));
    }

    @Override
    public boolean createsOnUpdate() {
        return CREATED_BY_PUT.contains(kind.name());
    }

    @Override
    public boolean hasGenerations() {
        return WITH_GENERATIONS.contains(kind.name());
    }

    private ObjectNode decode(JsonNode object, String apiVersion, Place root) {
        ObjectNode decoded = type(apiVersion)
                .clean(object, root)
                .put("apiVersion", apiVersion)
                .put("kind", kind.name());
        if (isAutoscaler() && apiVersion.equals("autoscaling/v1")) {
            // Version 1 is only a view of version 2, and has its defaults.
            ObjectNode full = decode(convert(decoded, "autoscaling/v2", root), "autoscaling/v2", Place.root());
            return convert(full, apiVersion, root).put("apiVersion", apiVersion);
        }
        type(apiVersion).visitRecords(decoded, root, defaults);
        return decoded;
    }

    /** Only the autoscaler's versions differ in shape. For the others it is enough to drop what the target lacks. */
    private ObjectNode convert(JsonNode object, String apiVersion, Place root) {
        // An old snapshot can be in a version that Kubernetes has since removed.
        ObjectNode source = types.getOrDefault(Members.text(object, "apiVersion"), type(apiVersion))
                .clean(object, root);
        if (isAutoscaler()) {
            AutoscalerVersions.convert(source, apiVersion);
        }
        return type(apiVersion).clean(source, Place.root());
    }

    private boolean isAutoscaler() {
        return kind.name().equals("HorizontalPodAutoscaler");
    }

    /** Storage cannot tell an empty list from none. */
    private static void forgetEmptiness(RecordType type, ObjectNode record, Place place) {
        for (Map.Entry<String, JsonNode> member : record.properties()) {
            if (member.getValue().isContainerNode() && member.getValue().isEmpty()) {
                RecordType.Field field = type.field(member.getKey());
                if (field.presence() == Presence.NULL_WHEN_UNSET
                        && !(field.type() instanceof RecordType || field.type() instanceof ScalarType)) {
                    member.setValue(NullNode.getInstance());
                }
            }
        }
    }

    private Names nameForm() {
        return switch (kind.name()) {
            case "Namespace", "Service", "StatefulSet" -> Names.DNS_LABEL;
            case "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding", "PodDisruptionBudget" ->
                Names.PATH_SEGMENT;
            default -> Names.DNS_SUBDOMAIN;
        };
    }

    private RecordType type(String apiVersion) {
        return requireNonNull(types.get(apiVersion), apiVersion);
    }
}
