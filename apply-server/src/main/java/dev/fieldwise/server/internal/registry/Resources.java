package dev.fieldwise.server.internal.registry;

import static java.lang.System.Logger.Level.WARNING;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.server.internal.storage.MirroredStore;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.internal.webhooks.AdmissionWebhooks;
import dev.fieldwise.server.internal.webhooks.ConversionWebhook;
import dev.fieldwise.server.internal.webhooks.WebhookDialer;
import dev.fieldwise.server.store.Store;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds that are served. Each use of a custom one asks the store for its CRD, so servers that share a store always agree. */
public final class Resources {
    /** The addresses that the storage hooks of Services pick from. */
    private static final String SERVICE_RANGE = "10.96.0.0/12";

    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    private final Store store;
    private final ClusterView view;
    private final ClusterView viewWithoutWebhooks;
    private final WebhookDialer dialer;
    private final Release release;
    private final ApplyHandler fixedHandler;
    private final Schemas schemas;
    private final Consumer<ApplyHandlerBuilder> handlerHooks;
    private final Map<String, Resource> fixed = new LinkedHashMap<>();
    private final Map<String, Defined> byCrd = new ConcurrentHashMap<>();

    private final Map<List<String>, String> pluralsByKind = new ConcurrentHashMap<>();

    /** The CRDs that clients see, if they see no built-in kind. */
    private final @Nullable Set<String> onlyCrds;

    private record Defined(long revision, List<Resource> versions) {}

    public Resources(
            MirroredStore store,
            Schemas schemas,
            Consumer<ApplyHandlerBuilder> handlerHooks,
            WebhookDialer dialer,
            @Nullable Set<String> onlyCrds) {
        this.onlyCrds = onlyCrds;
        this.store = store;
        this.view = new StoreView.WithWebhooks(store, this, new AdmissionWebhooks(dialer));
        this.viewWithoutWebhooks = new StoreView(store, this);
        this.dialer = dialer;
        // A conversion webhook may have come within reach.
        dialer.onNewRoute(byCrd::clear);

        this.schemas = schemas;
        this.handlerHooks = handlerHooks;
        this.fixedHandler = handlerOf(schemas, MissingNode.getInstance());
        this.release = Release.of(schemas).withGatesOn(fixedHandler.featureGates());
    }

    /** Serves the kinds that need no CRD. It comes before any other use. The hooks are by qualified plural. */
    public void install(Map<String, StorageHooks> hooks) {
        for (Kind kind : schemas.kinds()) {
            // There are no components here to report on.
            if (!kind.plural().isEmpty() && !kind.toString().equals("ComponentStatus")) {
                StorageHooks own = kind.builtIn()
                        ? hooks.getOrDefault(Resource.qualifiedPlural(kind), StorageHooks.NONE)
                        : StorageHooks.NONE;
                kind.versions().values().stream()
                        .filter(version -> kind.builtIn() ? servesBuiltIn(kind, version) : version.served())
                        .forEach(version -> fixed.put(
                                version + "/" + kind.plural(),
                                new Resource(kind, version, release, fixedHandler, own, MissingNode.getInstance())));
            }
        }
    }

    /** Mutating policies are served as soon as their gate is on, though they have no stable version yet. */
    private boolean servesBuiltIn(Kind kind, KindVersion version) {
        return release.serves(kind, version)
                || (kind.name().startsWith("MutatingAdmissionPolicy")
                        && release.features().has(FeatureGate.MUTATING_ADMISSION_POLICY)
                        && version.apiVersion().equals(kind.preferredVersion().apiVersion()));
    }

    public Optional<Resource> find(String apiVersion, String plural) {
        Resource known = fixed.get(apiVersion + "/" + plural);
        if (known != null) {
            return Optional.of(known);
        }
        String name = plural + "." + Kind.groupOf(apiVersion);
        Defined defined = byCrd.get(name);
        if (defined == null || defined.revision != store.revisionOf(crd(name).key())) {
            byCrd.remove(name);
            defined = store.get(crd(name).key()).map(this::defined).orElse(new Defined(Store.NONE, List.of()));
        }
        return defined.versions.stream()
                .filter(resource -> resource.apiVersion().equals(apiVersion)
                        && resource.version().served()
                        && resource.kind().plural().equals(plural))
                .findFirst();
    }

    /** One that the release has, such as {@code v1} and {@code pods}. */
    public Resource builtIn(String apiVersion, String plural) {
        return requireNonNull(fixed.get(apiVersion + "/" + plural));
    }

    /** The served version of a kind. */
    public Optional<Resource> findKind(String apiVersion, String kind) {
        List<String> name = List.of(apiVersion, kind);
        Optional<Resource> found = Optional.ofNullable(pluralsByKind.get(name))
                .flatMap(plural -> find(apiVersion, plural))
                .filter(resource -> resource.kind().name().equals(kind))
                .or(() -> findAll(apiVersion, kind).findFirst());
        found.ifPresent(resource -> pluralsByKind.put(name, resource.kind().plural()));
        return found;
    }

    /** The same for a kind that needs no CRD. It does not ask the store. */
    Optional<Resource> findFixed(String apiVersion, String kind) {
        return fixed.values().stream()
                .filter(resource -> resource.apiVersion().equals(apiVersion)
                        && resource.kind().name().equals(kind))
                .findFirst();
    }

    /** All that serve a kind, the built-in one first. An earlier version established every CRD, also two of one kind. */
    public Stream<Resource> findAll(String apiVersion, String kind) {
        return served().stream()
                .filter(resource -> resource.apiVersion().equals(apiVersion)
                        && resource.kind().name().equals(kind));
    }

    /** The collections whose deletions the server carries on. */
    Stream<Address> deletedInSteps() {
        return fixed.values().stream()
                .filter(resource -> resource.hooks().isDeletedInSteps())
                .map(resource -> resource.at("", ""));
    }

    /** Every served version of every kind. */
    public List<Resource> served() {
        return all().filter(resource -> resource.version().served()).toList();
    }

    /** Those that clients see. */
    public List<Resource> published() {
        return served().stream().filter(this::isPublished).toList();
    }

    public boolean isPublished(Resource resource) {
        if (onlyCrds == null) {
            return true;
        }
        if (resource.kind().builtIn()) {
            return resource.qualifiedPlural().equals("namespaces")
                    && served().stream()
                            .anyMatch(other ->
                                    other.kind().namespaced() && !other.kind().builtIn() && isPublished(other));
        }
        return resource.crd().isEmpty() || onlyCrds.contains(resource.crd());
    }

    public boolean publishesBuiltInKinds() {
        return onlyCrds == null;
    }

    /** One version of every kind that is stored. */
    public List<Resource> stored() {
        Set<String> seen = new HashSet<>();
        return all().filter(resource -> resource.isStored() && seen.add(resource.prefix("")))
                .toList();
    }

    public Address namespace(String name) {
        return builtIn("v1", "namespaces").at("", name);
    }

    public Address crd(String name) {
        return builtIn("apiextensions.k8s.io/v1", "customresourcedefinitions").at("", name);
    }

    /** The namespace and the CRD that an object cannot outlive. */
    List<Address> parentsOf(Address object) {
        return Stream.of(namespace(object.namespace()), crd(object.resource().crd()))
                .filter(parent -> !parent.name().isEmpty())
                .toList();
    }

    /** What admission reads. */
    public ClusterView view() {
        return view;
    }

    /** For what a server writes at its start, when no webhook can be up yet. */
    public ClusterView viewWithoutWebhooks() {
        return viewWithoutWebhooks;
    }

    public Release release() {
        return release;
    }

    public Schemas schemas() {
        return schemas;
    }

    private Stream<Resource> all() {
        List<Store.Entry> crds = Pages.all(store, crd("").key());
        byCrd.keySet().retainAll(crds.stream().map(Resources::nameOf).collect(Collectors.toSet()));
        return Stream.concat(fixed.values().stream(), crds.stream().flatMap(entry -> defined(entry).versions.stream()));
    }

    private Defined defined(Store.Entry entry) {
        return requireNonNull(byCrd.compute(nameOf(entry), (name, known) -> {
            if (known != null && known.revision >= entry.revision()) {
                return known;
            }
            JsonNode crd = CrdNames.asAccepted(StoredObject.parse(entry));
            if (!CrdNames.isServed(crd)) {
                return new Defined(entry.revision(), List.of());
            }
            Schemas own = withStored(crd);
            Kind kind = own.find(
                            crd.at("/spec/group").asText() + "/",
                            crd.at("/spec/names/kind").asText())
                    .orElseThrow();
            ApplyHandler handler = handlerOf(own, crd);
            return new Defined(
                    entry.revision(),
                    kind.versions().values().stream()
                            .map(version -> new Resource(kind, version, release, handler, StorageHooks.NONE, crd))
                            .toList());
        }));
    }

    /** An earlier version took patterns that are past a limit of this one. Such a CRD is served without them. */
    private Schemas withStored(JsonNode crd) {
        try {
            return schemas.with(crd);
        } catch (InvalidSchemaException e) {
            JsonNode rest = crd.deepCopy();
            e.faults().forEach(fault -> {
                JsonPointer place = fault.place();
                if (place.toString().endsWith("/pattern") && rest.at(place.head()) instanceof ObjectNode schema) {
                    schema.remove("pattern");
                    LOG.log(
                            WARNING,
                            "the CRD {0} is served without {1}: {2}",
                            Target.of(crd).name(),
                            place,
                            fault.message());
                }
            });
            return schemas.with(rest);
        }
    }

    private ApplyHandler handlerOf(Schemas kinds, JsonNode crd) {
        ApplyHandlerBuilder builder = ApplyHandler.builder(kinds)
                .ipv4Only()
                .serviceRange(SERVICE_RANGE)
                .cluster(view);
        ConversionWebhook.of(crd, dialer)
                .ifPresent(webhook -> builder.converter(
                        crd.at("/spec/group").asText(),
                        crd.at("/spec/names/kind").asText(),
                        webhook));
        handlerHooks.accept(builder);
        return builder.build();
    }

    private static String nameOf(Store.Entry entry) {
        return entry.key().substring(entry.key().lastIndexOf('/') + 1);
    }
}
