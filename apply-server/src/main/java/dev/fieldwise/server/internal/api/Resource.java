package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.server.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * One version of a kind that the server serves.
 *
 * @param crd the name of the CRD that defines it, or the empty string
 * @param definition that CRD, or a missing node
 */
public record Resource(Kind kind, KindVersion version, ApplyHandler handler, String crd, JsonNode definition) {
    /** Where all that the server stores lies. The number is that of the format. */
    public static final String ROOT = "/fieldwise/v1/";

    /** One that no CRD defines. */
    Resource(Kind kind, KindVersion version, ApplyHandler handler) {
        this(kind, version, handler, "", MissingNode.getInstance());
    }

    /** Its item in the CRD's {@code versions}, or a missing node. */
    JsonNode definedVersion() {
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
            case BINDING, EVICTION -> qualifiedPlural().equals("pods");
            case TOKEN -> qualifiedPlural().equals("serviceaccounts");
            default -> Release.BUNDLED.subresources(kind).contains(subresource.wireName());
        };
    }

    public Traits traits() {
        return Release.BUNDLED.traits(kind);
    }

    /** Such as {@code deployments.apps}. */
    String qualifiedPlural() {
        return kind.plural() + (kind.group().isEmpty() ? "" : "." + kind.group());
    }

    /** False for the reviews and for bindings, which take only a POST. */
    public boolean isStored() {
        return !kind.builtIn() || !(kind.name().equals("Binding") || traits().has(Trait.REVIEW));
    }

    /** What the keys of its objects in a namespace, or for the empty string in all, begin with. */
    String prefix(String namespace) {
        return ROOT + (kind.group().isEmpty() ? "core" : kind.group()) + "/" + kind.plural() + "/"
                + (namespace.isEmpty() ? "" : namespace + "/");
    }

    /** An object as it is stored, with its resource version. */
    static ObjectNode parse(Store.Entry entry) {
        return atRevision((ObjectNode) JsonText.parse(entry.value()), entry.revision());
    }

    static ObjectNode atRevision(ObjectNode object, long revision) {
        object.withObjectProperty("metadata").put("resourceVersion", Long.toString(revision));
        return object;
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
    ObjectNode inStorageVersion(ObjectNode object, @Nullable ObjectNode live) {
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
                            + ", and this server runs no conversion webhook; write it in that version, or register a VersionConverter");
        }
    }

    private static JsonNode withoutMetadata(ObjectNode object) {
        return JsonValues.shallowCopy(object).without("metadata");
    }
}
