package dev.fieldwise.kinds.internal.release;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodFeatures;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldManagerBuilder;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Remark;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.Spellings;
import dev.fieldwise.model.internal.types.StoredTypes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an object of one of Kubernetes' own kinds through its types and its strategy. */
final class BuiltInKind implements KindRules {
    private final Kind kind;
    private final Strategy strategy;
    private final Traits traits;
    private final ClusterFacts cluster;
    private final Map<String, RecordType> types = new HashMap<>();
    private final StoredTypes storedTypes;
    private final ConstantDefaults defaults;

    /** The subresource that these rules are for, unless that is the object's own endpoint or its status. */
    private final @Nullable String special;

    BuiltInKind(Kind kind, Strategy strategy, StoredTypes storedTypes, ClusterFacts cluster) {
        this.kind = kind;
        this.strategy = strategy;
        this.traits = strategy.traits();
        this.cluster = cluster;
        this.defaults = new ConstantDefaults(kind.toString(), strategy.constantsThatItFills());
        this.storedTypes = storedTypes;
        this.special = null;
        kind.versions().forEach((name, version) -> types.put(name, storedTypes.ofKind(kind.name(), version)));
    }

    private BuiltInKind(BuiltInKind main, String special) {
        this.kind = main.kind;
        this.strategy = main.strategy;
        this.traits = main.traits;
        this.cluster = main.cluster;
        this.defaults = main.defaults;
        this.storedTypes = main.storedTypes;
        this.special = special;
        types.putAll(main.types);
    }

    @Override
    public Optional<KindRules> through(String subresource) {
        return strategy.subresources(cluster.features()).contains(subresource)
                ? Optional.of(new BuiltInKind(this, subresource))
                : Optional.empty();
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
        if (throughStatus ? version.hasStatus() : guardsStatus(version)) {
            Stream<String> ignored = throughStatus
                    ? Stream.concat(
                            traits.fixedThroughStatus().stream(),
                            strategy.unownedThroughStatus(cluster.features()).stream())
                    : Stream.concat(Stream.of("/status"), traits.unowned().stream());
            (special == null ? ignored : strategy.unownedThrough(special).stream())
                    .forEach(pointer ->
                            builder.ignore(FieldPath.of(pointer.substring(1).split("/", -1))));
        }
        return builder;
    }

    @Override
    public ObjectNode decode(JsonNode object, KindVersion version, Place root) {
        if (!object.isObject()) {
            root.reportExpected("a map", object);
        }
        return decodeMerged((ObjectNode) JsonValues.deepCopy(JsonValues.shallowCopy(object)), version, root);
    }

    @Override
    public ObjectNode decodeMerged(ObjectNode merged, KindVersion version, Place root) {
        return decodeInPlace(merged, version.apiVersion(), root, false);
    }

    @Override
    public ObjectNode stored(JsonNode object, KindVersion version, Place root) {
        String given = Members.text(object, "apiVersion");
        boolean converts = types.containsKey(given) && !given.equals(version.apiVersion());
        ObjectNode copy = Members.copySharingEntries(object);
        return store(converts ? convert(copy, version.apiVersion(), root) : copy, version, root);
    }

    @Override
    public ObjectNode converted(JsonNode object, KindVersion version, Place root) {
        return convert(object, version.apiVersion(), root).put("apiVersion", version.apiVersion());
    }

    @Override
    public ObjectNode store(ObjectNode object, KindVersion version, Place root) {
        return decodeInPlace(object, version.apiVersion(), root, true);
    }

    @Override
    public void prepare(PendingWrite write, Consumer<Diagnostic> warnings) {
        ObjectNode object = write.object();
        if (special != null) {
            strategy.prepareThrough(special, write, cluster.features());
        } else if (write.throughStatus()) {
            for (String fixed : traits.fixedThroughStatus()) {
                JsonPointer place = JsonPointer.compile(fixed);
                Members.copy(
                        place.last().getMatchingProperty(),
                        write.before().at(place.head()),
                        object.withObject(place.head()));
            }
        } else if (guardsStatus(write.version()) && !(write.isCreation() && traits.has(Trait.CREATED_WITH_STATUS))) {
            Members.copy("status", write.isCreation() ? type(write).zero() : write.before(), object);
        }
        DisabledFields disabled =
                new DisabledFields(object, write.before(), write.throughStatus(), cluster.features(), warnings);
        if (!traits.podSpec().isEmpty()) {
            PodFeatures.dropDisabled(disabled.at(traits.podSpec()));
        }
        strategy.dropDisabledFields(disabled);
        if (write.throughStatus()) {
            strategy.prepareStatus(write, cluster.features());
            return;
        }
        Place root = Place.root();
        Field whole = field(write, root);
        if (special == null) {
            strategy.prepare(write, whole);
            for (Remark remark : root.remarks()) {
                FieldPath path = write.version().topology().pathOf(object, remark.place());
                warnings.accept(Diagnostic.of(remark.code(), path, remark.message()));
            }
        }
        if (write.before().path("metadata").has("generation")
                && (strategy.alwaysDiffers(write) || strategy.advancesGeneration(whole))) {
            write.nextGeneration();
        }
    }

    @Override
    public void validate(PendingWrite write, Place root) {
        Field metadata = field(write, root).get("metadata");
        strategy.validateMetadata(metadata);
        if (write.isCreation() && !hasGenerations() && needsName()) {
            metadata.get("generation").orAsGiven().atLeast(0);
        }
    }

    @Override
    public void validateByStrategy(PendingWrite write, ClusterView others, Place root) {
        Field object = field(write, root);
        if (write.throughStatus()) {
            strategy.validateStatus(object);
            remarkOnNewerFields(write, object);
            return;
        }
        if (special != null) {
            strategy.validateThrough(special, object);
            return;
        }
        // An object that was stored under laxer rules must still be able to lose its finalizers.
        if (object.at("metadata.deletionTimestamp").old().isSet()
                && object.changedExcept("metadata").isEmpty()) {
            return;
        }
        if (!strategy.validateAllocation(cluster, object, write.isDryRun())) {
            return;
        }
        if (object.isCreation() && needsName()) {
            validateName(object.at("metadata.name"));
            Field prefix = object.at("metadata.generateName");
            // Beside a name, the server never sees a whole name made from the prefix, and overlooks its last two
            // characters.
            String text = prefix.text();
            validateName(prefix.withText(
                    object.at("metadata.name").isEmpty()
                            ? Names.completed(text)
                            : text.replaceFirst("(?s).-\\z", "a")));
        }
        if (!traits.has(Trait.BARE_FINALIZERS)) {
            object.at("metadata.finalizers").items().stream()
                    .filter(finalizer -> Names.QUALIFIED_NAME.allows(finalizer.text()))
                    .forEach(ObjectMetas::validateFinalizerDomain);
        }
        if (!object.isCreation()) {
            strategy.validateUpdate(object);
        }
        strategy.validate(object);
        remarkOnNewerFields(write, object);
        if (root.findings().isEmpty()) {
            strategy.validateAgainst(cluster, object);
            strategy.validateAmong(others, object);
        }
    }

    @Override
    public void warn(PendingWrite write, Place root) {
        Field object = field(write, root);
        if (write.throughStatus()) {
            strategy.warnOfStatus(object);
        } else if (special == null) {
            strategy.warn(object);
            if (write.isCreation() || (hasGenerations() && isNewGeneration(write, object))) {
                strategy.warnOfGeneration(object);
            }
        }
    }

    /** If the old object tells its generation, {@link #prepare} has compared the two already. */
    private boolean isNewGeneration(PendingWrite write, Field object) {
        JsonNode before = write.before().path("metadata").path("generation");
        return before.isNumber()
                ? before.longValue() != write.metadata().path("generation").longValue()
                : strategy.alwaysDiffers(write) || strategy.advancesGeneration(object);
    }

    @Override
    public boolean isSame(PendingWrite write, JsonNode object, JsonNode other) {
        return type(write).isSame(object, other);
    }

    @Override
    public @Nullable JsonNode speltAs(JsonNode live, JsonNode config, KindVersion version) {
        return Spellings.asIn(live, config, type(version.apiVersion()));
    }

    @Override
    public boolean alwaysDiffers(PendingWrite write) {
        return !write.throughStatus() && strategy.alwaysDiffers(write);
    }

    @Override
    public boolean needsName() {
        return !traits.has(Trait.REVIEW);
    }

    @Override
    public boolean createsOnUpdate() {
        return traits.has(Trait.CREATED_BY_PUT);
    }

    @Override
    public boolean hasGenerations() {
        return traits.has(Trait.GENERATIONS) || strategy.hasGenerations(cluster.features());
    }

    private boolean guardsStatus(KindVersion version) {
        return version.hasStatus() && !strategy.takesStatus(cluster.features());
    }

    /** It changes its argument, and returns that unless the kind is defaulted in another version. */
    private ObjectNode decodeInPlace(ObjectNode object, String apiVersion, Place root, boolean isForStorage) {
        RecordType type = type(apiVersion);
        object.put("apiVersion", apiVersion).put("kind", kind.name());
        String defaultedIn = strategy.defaultedIn(apiVersion, cluster.features());
        if (!defaultedIn.equals(apiVersion)) {
            ObjectNode full = decodeInPlace(
                    convert(object, defaultedIn, root).put("apiVersion", defaultedIn),
                    defaultedIn,
                    Place.root(),
                    isForStorage);
            return withoutUnsetTime(convert(full, apiVersion, root).put("apiVersion", apiVersion));
        }
        Decoding decoding = new Decoding(defaults, isForStorage);
        type.clean(object, root, decoding);
        Draft draft = new Draft(type, object, cluster.features());
        if (!traits.podSpec().isEmpty()) {
            PodDefaults.fill(draft, traits.podSpec());
        }
        strategy.fillDefaults(draft);
        decoding.finish(type, object);
        return withoutUnsetTime(object);
    }

    /** Releases that spell an unset time as null never show that here, since storage sets it. */
    private static ObjectNode withoutUnsetTime(ObjectNode object) {
        Members.dropNull(object.path("metadata"), "creationTimestamp");
        return object;
    }

    private ObjectNode convert(JsonNode object, String apiVersion, Place root) {
        // An old snapshot can be in a version that Kubernetes has since removed.
        ObjectNode source = (ObjectNode) types.getOrDefault(Members.text(object, "apiVersion"), type(apiVersion))
                .clean(JsonValues.deepCopy(object), root);
        strategy.convert(source, apiVersion);
        return (ObjectNode) type(apiVersion).clean(source, Place.root());
    }

    /** Most objects are of a bundled schema whose every field has its rules, and need no walk. */
    private void remarkOnNewerFields(PendingWrite write, Field object) {
        if (storedTypes.mayHaveNewerFields(kind.name(), write.version())) {
            remarkOnNewerFields(object);
        }
    }

    private static void remarkOnNewerFields(Field field) {
        if (field.isNewer() && !field.isKept()) {
            field.remark(
                    Code.PARTLY_CHECKED,
                    "the rules of " + field.name() + " are not known, so only its type is checked");
        } else if (!field.isNewer() && field.type() != ScalarType.RAW) {
            (field.json().isArray() ? field.items() : field.members()).forEach(BuiltInKind::remarkOnNewerFields);
        }
    }

    /** The rules for all metadata refuse what cannot be part of a URL. */
    private void validateName(Field name) {
        if (!name.isEmpty() && Names.PATH_SEGMENT.allows(name.text())) {
            strategy.validateName(name.matches(traits.nameFormat()));
        }
    }

    private Field field(PendingWrite write, Place root) {
        return Field.root(write.object(), write.before(), type(write), cluster.features(), root);
    }

    private RecordType type(PendingWrite write) {
        return type(write.version().apiVersion());
    }

    private RecordType type(String apiVersion) {
        return requireNonNull(types.get(apiVersion), apiVersion);
    }
}
