package dev.fieldwise.handler.internal.builtin;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.KindRules;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.MetadataChecks;
import dev.fieldwise.handler.internal.check.Names;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.typed.RecordType;
import dev.fieldwise.handler.internal.typed.StoredTypes;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldManagerBuilder;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules for one of Kubernetes' own kinds. */
public final class BuiltInKind implements KindRules {
    private final Kind kind;
    private final Map<String, RecordType> types = new HashMap<>();

    public BuiltInKind(Kind kind, StoredTypes storedTypes) {
        this.kind = kind;
        kind.versions().forEach((name, version) -> types.put(name, storedTypes.ofKind(version)));
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public FieldManagerBuilder fieldManager(KindVersion version, boolean throughStatus) {
        FieldManagerBuilder builder = FieldManager.builder()
                .dropUnknownVersions()
                .emptyObject(type(version).zero());
        kind.versions().forEach((name, each) -> builder.version(name, each.topology()));
        return version.hasStatus() ? builder.ignore(FieldPath.of(throughStatus ? "spec" : "status")) : builder;
    }

    @Override
    public ObjectNode decode(JsonNode object, KindVersion version, Place root) {
        return type(version)
                .clean(object, root)
                .put("apiVersion", version.apiVersion())
                .put("kind", kind.name());
    }

    @Override
    public ObjectNode decodeMerged(ObjectNode merged, KindVersion version, Place root) {
        return decode(merged, version, root);
    }

    @Override
    public ObjectNode stored(JsonNode object, KindVersion version, Place root) {
        return decode(object, version, root);
    }

    @Override
    public void prepare(ObjectNode object, @Nullable ObjectNode old, KindVersion version, boolean throughStatus) {
        if (version.hasStatus()) {
            Members.copy(
                    throughStatus ? "spec" : "status",
                    old == null ? type(version).zero() : old,
                    object);
        }
    }

    @Override
    public void validate(
            ObjectNode object, @Nullable ObjectNode old, KindVersion version, boolean throughStatus, Place root) {
        if (old == null) {
            MetadataChecks.checkNew(object.path("metadata"), Names.PATH_SEGMENT, root.member("metadata"));
        } else {
            MetadataChecks.checkUpdated(object.path("metadata"), old.path("metadata"), root.member("metadata"));
        }
    }

    private RecordType type(KindVersion version) {
        return requireNonNull(types.get(version.apiVersion()));
    }
}
