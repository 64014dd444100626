package dev.fieldwise.handler.internal.custom;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldManagerBuilder;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import dev.fieldwise.model.internal.schema.DuplicateItems;
import dev.fieldwise.model.internal.schema.SchemaCleaner;
import dev.fieldwise.model.internal.schema.SchemaDefaults;
import dev.fieldwise.model.internal.schema.SchemaValidator;
import dev.fieldwise.model.internal.schema.ValidationRules;
import dev.fieldwise.model.internal.schema.WholeNumbers;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredTypes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.model.Schema;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules for a kind that a CRD or an OpenAPI document of one's own describes. */
public final class CustomKind implements KindRules {
    /** Rules rely on types, sizes and required fields, so none runs after such a fault. */
    private static final Set<Reason> STOP_RULES =
            Set.of(Reason.REQUIRED, Reason.NOT_SUPPORTED, Reason.TOO_LONG, Reason.TOO_MANY, Reason.TYPE_INVALID);

    private static final int LONGEST_NAME_PREFIX = 58;

    /** A write to the status owns no spec in the other versions either. */
    private static final Feature STATUS_OWNS_NO_SPEC_IN_ANY_VERSION = Feature.since(35);

    private static final Feature STATUS_OWNS_NO_METADATA = Feature.since(36);

    /** A null status in place of none is unchanged, and so forgiven. */
    private static final Feature MISSING_STATUS_COUNTS_AS_NULL = Feature.since(33);

    private final Kind kind;
    private final SchemaCleaner cleaner;

    private final KindHooks hooks;
    private final Features features;
    private final Map<String, ValidationRules> rulesByVersion = new ConcurrentHashMap<>();
    private final Map<String, Boolean> mayBeStoredWithMore = new ConcurrentHashMap<>();

    public CustomKind(Kind kind, StoredTypes types, KindHooks hooks, Features features) {
        this.features = features;
        this.hooks = hooks;
        this.kind = kind;
        this.cleaner = new SchemaCleaner(types.objectMeta());
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public FieldManagerBuilder fieldManager(KindVersion version, boolean throughStatus) {
        FieldManagerBuilder builder = FieldManager.builder();
        if (lacksConverter() && kind.conversion() == Kind.Conversion.WEBHOOK) {
            builder.converterUnavailable();
        } else if (lacksConverter()) {
            builder.converterUnknown();
        } else if (hooks != KindHooks.NONE) {
            builder.converter(hooks::convert);
        }
        kind.versions().forEach((name, each) -> builder.version(name, each.topology()));
        if (!version.hasStatus()) {
            return builder;
        }
        if (throughStatus && features.has(STATUS_OWNS_NO_METADATA)) {
            builder.ignore(FieldPath.of("metadata"));
        }
        // Otherwise the server ignores these only for entries of the request's version.
        return throughStatus && features.has(STATUS_OWNS_NO_SPEC_IN_ANY_VERSION)
                ? builder.ignore(FieldPath.of("spec"))
                : builder.ignore(version.apiVersion(), FieldPath.of(throughStatus ? "spec" : "status"));
    }

    @Override
    public ObjectNode decode(JsonNode object, KindVersion version, Place root) {
        return defaulted(cleaner.cleanResource(object, version.schema(), root), version, root);
    }

    /** A merged object is validated before it is cleaned, so a null that an update would shed is refused. */
    @Override
    public ObjectNode decodeMerged(ObjectNode merged, KindVersion version, Place root) {
        WholeNumbers.makeIntegers(merged);
        return defaulted(merged, version, root);
    }

    private ObjectNode defaulted(ObjectNode object, KindVersion version, Place root) {
        SchemaDefaults.fill(object, version.schema(), root);
        hooks.allDefaults().accept(object);
        return object;
    }

    @Override
    public ObjectNode stored(JsonNode object, KindVersion version, Place root) {
        KindVersion storage = storage(version);
        if (isStoredByWebhook(version)) {
            // A round trip is meant to lose nothing, and a read adds only the defaults of the stored version.
            ObjectNode cleaned = cleaner.cleanResource(convert(object, version), version.schema(), root);
            WholeNumbers.makeIntegers(cleaned);
            return cleaned;
        }
        ObjectNode stored = decode(convert(object, storage), storage, root);
        WholeNumbers.makeIntegers(stored);
        return storage.apiVersion().equals(version.apiVersion())
                ? stored
                : cleaner.cleanResource(convert(stored, version), version.schema(), root);
    }

    @Override
    public Optional<Diagnostic> unseenInStorage(KindVersion version) {
        return isStoredByWebhook(version)
                ? Optional.of(Diagnostic.of(
                        Code.UNKNOWN_CONVERSION,
                        kind + " is stored in " + storage(version)
                                + " by a webhook, so what that and the defaults of that version add is not shown"))
                : Optional.empty();
    }

    @Override
    public ObjectNode converted(JsonNode object, KindVersion version, Place root) {
        String from = Members.text(object, "apiVersion");
        String target = version.apiVersion();
        if (lacksConverter() && !from.isEmpty() && !seemsToNeedNoConverter(object, version)) {
            throw new UnconvertibleException(from, target);
        }
        return hooks.convert(object.deepCopy(), target).put("apiVersion", target);
    }

    private JsonNode convert(JsonNode object, KindVersion version) {
        return Members.text(object, "apiVersion").equals(version.apiVersion())
                ? object
                : converted(object, version, Place.root());
    }

    /** Where no CRD tells, an object may change its label if it loses nothing by that. */
    private boolean seemsToNeedNoConverter(JsonNode object, KindVersion version) {
        if (kind.conversion() == Kind.Conversion.WEBHOOK) {
            return false;
        }
        Place root = Place.root();
        cleaner.cleanResource(object, version.schema(), root);
        return root.findings().isEmpty();
    }

    private boolean lacksConverter() {
        return hooks.converter() == null && kind.conversion() != Kind.Conversion.NONE;
    }

    private boolean isStoredByWebhook(KindVersion version) {
        return lacksConverter() && !storage(version).apiVersion().equals(version.apiVersion());
    }

    private KindVersion storage(KindVersion fallback) {
        return kind.versions().values().stream()
                .filter(KindVersion::storage)
                .findFirst()
                .orElse(fallback);
    }

    @Override
    public void prepare(PendingWrite revision, Consumer<Diagnostic> warnings) {
        ObjectNode object = revision.object();
        JsonNode before = revision.before();
        KindVersion version = revision.version();
        if (revision.throughStatus()) {
            ObjectNode requested = JsonValues.shallowCopy(object);
            object.removeAll().setAll(before.<ObjectNode>deepCopy());
            Members.copy("status", requested, object);
            Members.copy("managedFields", requested.path("metadata"), Members.metadata(object));
        } else if (version.hasStatus()) {
            Members.copy("status", before, object);
        }
        if (!JsonValues.equal(specOf(object, version), specOf(before, version))) {
            revision.nextGeneration();
        }
    }

    @Override
    public void validate(PendingWrite revision, Place root) {
        ObjectNode object = revision.object();
        ObjectNode old = revision.old();
        KindVersion version = revision.version();
        ObjectMetas.validate(
                Field.root(object, revision.before(), ScalarType.RAW, features, root)
                        .get("metadata"),
                Names.DNS_SUBDOMAIN);
        Schema status = version.schema().member("status");
        // Under OpenAPI's own rules, what the status may be can depend on the rest of the object.
        if (!revision.throughStatus() || SchemaValidator.isPlain(version.schema())) {
            SchemaValidator.validate(object, ratchets() ? old : null, version.schema(), features, root);
        } else if (status != null && object.has("status")) {
            validateStatus(object.get("status"), requireNonNull(old).get("status"), status, root);
        }
        // Duplicates that a schema change left behind are tolerated until a write removes them.
        if (old == null || !DuplicateItems.existIn(old, version.schema())) {
            DuplicateItems.report(object, version.schema(), root);
        }
    }

    @Override
    public void validateByCel(PendingWrite revision, Place root, boolean mayQuote) {

        if (root.findings().stream().noneMatch(finding -> STOP_RULES.contains(finding.reason()))) {
            rules(revision.version())
                    .validate(named(revision.object()), revision.before(), root, mayQuote, ratchets())
                    .forEach(gap -> root.remark(Code.PARTLY_CHECKED, gap));
        }
    }

    private void validateStatus(JsonNode status, @Nullable JsonNode old, Schema schema, Place root) {
        Place place = root.member("status");
        if (ratchets()) {
            JsonNode before = old == null && features.has(MISSING_STATUS_COUNTS_AS_NULL) ? NullNode.getInstance() : old;
            SchemaValidator.validateKeywords(status, before, schema, features, place);
        } else {
            // The server's causes then begin at the status.
            SchemaValidator.validateKeywords(
                    status, null, schema, features, place.calledAs(root, status.isObject() ? "" : "<nil>"));
        }
    }

    private boolean ratchets() {
        return features.has(FeatureGate.CRD_VALIDATION_RATCHETING);
    }

    /** The server has made a name of {@code generateName} by the time that rules run. */
    private static JsonNode named(ObjectNode object) {
        JsonNode metadata = object.path("metadata");
        if (!Members.text(metadata, "name").isEmpty()) {
            return object;
        }
        String prefix = Members.text(metadata, "generateName");
        String name = prefix.substring(0, Math.min(prefix.length(), LONGEST_NAME_PREFIX)) + "xxxxx";
        return JsonValues.shallowCopy(object)
                .set("metadata", JsonValues.shallowCopy(metadata).put("name", name));
    }

    private ValidationRules rules(KindVersion version) {
        return rulesByVersion.computeIfAbsent(
                version.apiVersion(), unused -> new ValidationRules(version.schema(), true, features));
    }

    @Override
    public void validateByStrategy(PendingWrite revision, ClusterView others, Place root) {}

    @Override
    public void warn(PendingWrite revision, Place root) {
        if (revision.metadata().has("finalizers")) {
            ObjectMetas.warnOfNewBareFinalizers(
                    Field.root(revision.object(), revision.before(), ScalarType.RAW, features, root)
                            .at("metadata.finalizers"));
        }
    }

    @Override
    public boolean mayBeStoredWithMore(KindVersion version) {
        return mayBeStoredWithMore.computeIfAbsent(version.apiVersion(), unused -> {
            Collection<KindVersion> all = kind.versions().values();
            return all.stream().noneMatch(KindVersion::storage)
                    && all.stream()
                            .anyMatch(other -> hasMore(
                                    other.schema().resolved(), version.schema().resolved()));
        });
    }

    /** A reference is not followed: a CRD's schema has one only for metadata. */
    private static boolean hasMore(@Nullable Schema schema, @Nullable Schema other) {
        if (schema == null || other == null) {
            return schema != null;
        }
        return !Objects.equals(schema.defaultValue(), other.defaultValue())
                || hasMore(schema.items(), other.items())
                || hasMore(schema.additionalProperties(), other.additionalProperties())
                || schema.properties().entrySet().stream()
                        .anyMatch(field ->
                                hasMore(field.getValue(), other.properties().get(field.getKey())));
    }

    @Override
    public boolean isSame(PendingWrite revision, JsonNode object, JsonNode other) {
        return JsonValues.equal(object, other);
    }

    @Override
    public boolean createsOnUpdate() {
        return false;
    }

    @Override
    public boolean hasGenerations() {
        return true;
    }

    /** The part of an object whose change makes a new generation. */
    private static JsonNode specOf(JsonNode object, KindVersion version) {
        return JsonValues.shallowCopy(object)
                .without(version.hasStatus() ? List.of("metadata", "status") : List.of("metadata"));
    }
}
