package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One version of a kind that the server serves.
 *
 * @param definition the CRD that defines it, or a missing node
 */
public record Resource(
        Kind kind,
        KindVersion version,
        Release release,
        ApplyHandler handler,
        StorageHooks hooks,
        JsonNode definition) {
    public Resource with(ApplyHandler other) {
        return new Resource(kind, version, release, other, hooks, definition);
    }

    /** The object that a target of this kind names. */
    public Address at(Target target) {
        return at(target.namespace(), target.name());
    }

    /** An object, or with an empty name a collection. The namespace does not count for a cluster-scoped kind. */
    public Address at(String namespace, String name) {
        return new Address(this, kind.namespaced() ? namespace : "", name, Subresource.NONE);
    }

    /** The name of its CRD, or the empty string. */
    public String crd() {
        return definition.path("metadata").path("name").asText();
    }

    public String listKind() {
        return definition.at("/spec/names/listKind").asText(kind.name() + "List");
    }

    /** The warning that every request gets, if the version is deprecated. */
    public Optional<String> deprecation() {
        return release.deprecation(kind, version);
    }

    /** Its item in the CRD's {@code versions}, or a missing node. */
    public JsonNode definedVersion() {
        return JsonNodes.values(definition.at("/spec/versions"))
                .filter(item -> apiVersion().endsWith("/" + item.path("name").asText()))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    public String apiVersion() {
        return version.apiVersion();
    }

    public boolean has(Subresource subresource) {
        return switch (subresource) {
            case NONE -> true;
            case STATUS -> version.hasStatus();
            case SCALE -> version.scaling() != null;
            default ->
                hooks.posts().containsKey(subresource)
                        || release.subresources(kind).contains(subresource.wireName());
        };
    }

    public Traits traits() {
        return release.traits(kind);
    }

    /** Such as {@code deployments.apps}. */
    String qualifiedPlural() {
        return qualifiedPlural(kind);
    }

    static String qualifiedPlural(Kind kind) {
        return kind.plural() + (kind.group().isEmpty() ? "" : "." + kind.group());
    }

    /** False for the reviews and for bindings, which take only a POST. */
    public boolean isStored() {
        return !hooks.posts().containsKey(Subresource.NONE);
    }

    /** What the keys of its objects in a namespace, or for the empty string in all, begin with. */
    public String prefix(String namespace) {
        String group = hooks.storageGroup(kind);
        return StoredObject.ROOT + (group.isEmpty() ? "core" : group) + "/" + kind.plural() + "/"
                + (namespace.isEmpty() ? "" : namespace + "/");
    }

    /** An object in its storage version, with its resource version. */
    public ObjectNode read(Store.Entry entry) {
        return hooks.afterRead(StoredObject.parse(entry));
    }

    /** A stored object as a client gets it. The schema of a custom one may have changed since. */
    public ObjectNode present(ObjectNode stored, Subresource subresource) {
        boolean isAsStored = kind.builtIn()
                && subresource != Subresource.SCALE
                && stored.path("apiVersion").asText().equals(apiVersion());
        return isAsStored ? stored : handler.read(stored, apiVersion(), subresource);
    }

    /** Whether {@link #present} has the converter that it takes. Deleting an object must not depend on that. */
    boolean canPresent(ObjectNode stored) {
        if (stored.path("apiVersion").asText().equals(apiVersion())) {
            return true;
        }
        try {
            present(stored, Subresource.NONE);
            return true;
        } catch (RefusedException refusal) {
            return !refusal.lacksConverter();
        }
    }

    /** One that cannot be converted stays in its version if only its metadata changes, so that it can still lose a finalizer. */
    public ObjectNode inStorageVersion(ObjectNode object, @Nullable ObjectNode live) {
        String stored = kind.versions().size() == 1
                ? apiVersion()
                : kind.preferredVersion().apiVersion();
        try {
            return stored.equals(apiVersion()) ? object : handler.read(object, stored, Subresource.NONE);
        } catch (RefusedException refusal) {
            if (!refusal.lacksConverter()) {
                throw refusal;
            }
            if (live != null
                    && JsonValues.equal(withoutMetadata(object), withoutMetadata(present(live, Subresource.NONE)))) {
                return object;
            }
            throw new ApiException(
                    500,
                    kind + " is stored in " + stored
                            + ", and its conversion webhook is out of reach; route its Service, write it in that version, or register a VersionConverter");
        }
    }

    private static JsonNode withoutMetadata(ObjectNode object) {
        return JsonValues.shallowCopy(object).without("metadata");
    }
}
