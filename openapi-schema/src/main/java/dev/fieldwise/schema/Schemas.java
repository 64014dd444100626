package dev.fieldwise.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.schema.internal.reading.References;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A set of kinds: those of Kubernetes, and any that were added. It is thread-safe, worth keeping, and immutable unless
 * it comes from {@link #lookedUp}.
 *
 * <pre>{@code
 * Schemas schemas = Schemas.kubernetes().with(Path.of("widget-crd.yaml"));
 * Topology widget = schemas.topology("example.com/v1", "Widget");
 * }</pre>
 */
public final class Schemas {
    private final ReleaseNumber requested;
    private final BundledIndex bundled;
    private final Map<String, Kind> addedKinds;
    private final Map<String, Definition> addedDefinitions;
    private final BiFunction<String, String, Optional<Kind>> lookup;

    private Schemas(
            ReleaseNumber requested,
            BiFunction<String, String, Optional<Kind>> lookup,
            Map<String, Kind> addedKinds,
            Map<String, Definition> addedDefinitions) {
        this.requested = requested;
        this.bundled = BundledIndex.of(requested.nearestBundled());
        this.lookup = lookup;
        this.addedKinds = addedKinds;
        this.addedDefinitions = addedDefinitions;
    }

    /** Every kind of Kubernetes 1.34. Each is loaded when it is first asked for. */
    public static Schemas kubernetes() {
        return of(ReleaseNumber.DEFAULT);
    }

    /**
     * Every kind of a release from 1.32 to 1.37. A handler for them also has that release's defaults, gates and rules. For a release
     * outside the range they are those of the nearest, and the handler says so.
     *
     * @param release such as {@code 1.33} or {@code v1.33.4}. Either stands for the newest patch
     * @throws IllegalArgumentException if it names no release
     */
    public static Schemas kubernetes(String release) {
        return of(ReleaseNumber.parse(release));
    }

    private static Schemas of(ReleaseNumber release) {
        return new Schemas(release, (group, name) -> Optional.empty(), Map.of(), Map.of());
    }

    /**
     * The kinds that a function finds, as in a cluster, and failing that those of {@link #kubernetes}. It is asked on every
     * {@link #find}, except for a kind that {@code with} has added. {@link #kinds} and {@link #kindNames} do not ask it.
     *
     * @param lookup from a group and a kind's name. It must be thread-safe, and give the same instance until the kind changes
     */
    public static Schemas lookedUp(BiFunction<String, String, Optional<Kind>> lookup) {
        return new Schemas(ReleaseNumber.DEFAULT, lookup, Map.of(), Map.of());
    }

    /** These schemas, with the kinds that a function finds, as for {@link #lookedUp}. It replaces any that they had. */
    public Schemas withLookup(BiFunction<String, String, Optional<Kind>> other) {
        return new Schemas(requested, other, addedKinds, addedDefinitions);
    }

    /**
     * These schemas on top of {@linkplain #kubernetes(String) another release}. What was added or is looked up stays.
     *
     * @throws IllegalArgumentException if it names no release
     */
    public Schemas withKubernetesRelease(String release) {
        return new Schemas(ReleaseNumber.parse(release), lookup, addedKinds, addedDefinitions);
    }

    /** The release whose kinds and rules these are, such as {@code 1.34}. */
    public String kubernetesRelease() {
        return requested.nearestBundled().toString();
    }

    /** The release that was asked for. It differs from {@link #kubernetesRelease} if it is outside the range. */
    public String requestedRelease() {
        return requested.toString();
    }

    /** Whether it is a CRD or an OpenAPI document, the sorts in which {@link #with(JsonNode)} finds kinds. */
    public static boolean isSchemaDocument(JsonNode document) {
        return CrdDocument.matches(document) || (!document.has("kind") && OpenApiDocument.matches(document));
    }

    /**
     * These schemas and those of a CRD, or of an OpenAPI 3, Swagger 2 or JSON Schema document. A CRD replaces a kind of its name, and
     * an OpenAPI document the versions that it describes. Nothing is ever fetched.
     *
     * @throws InvalidSchemaException if the document is broken or of another sort
     */
    public Schemas with(JsonNode document) {
        SchemaNode root = new SchemaNode(document);
        root.requireWithinLimits();
        Schemas more = new Schemas(requested, lookup, new HashMap<>(addedKinds), new HashMap<>(addedDefinitions));
        if (CrdDocument.matches(document)) {
            Kind kind = CrdDocument.read(root, bundled.compiler());
            more.addedKinds.put(kind.toString(), kind);
        } else if (OpenApiDocument.matches(document) || References.isJsonSchema(document)) {
            OpenApiDocument api = new OpenApiDocument(root);
            api.definitions().forEach((definition, node) -> {
                more.addedDefinitions.put(definition.name(), definition);
                if (node.path().isEmpty()
                        && document.path("title").isTextual()
                        && api.definitions().keySet().stream()
                                .map(Definition::name)
                                .noneMatch(document.get("title").asText()::equals)) {
                    more.addedDefinitions.put(document.get("title").asText(), definition);
                }
            });
            api.kinds(bundled.compiler(), this::kind).forEach(more::addVersions);
        } else {
            root.fault("this is neither a CustomResourceDefinition nor an OpenAPI or JSON Schema document");
        }
        root.throwIfFaulty();
        return more;
    }

    /**
     * The same for a document that was read from a file. A fault is reported with its line.
     *
     * @throws InvalidSchemaException if the document is broken or of another sort
     */
    public Schemas with(Document document) {
        try {
            return with(document.value());
        } catch (InvalidSchemaException e) {
            throw new InvalidSchemaException(e.faults(), fault -> document.position(fault.place()) + ": ");
        }
    }

    /**
     * The same for every document in a YAML or JSON file.
     *
     * @throws dev.fieldwise.yaml.ManifestException if the file is neither
     * @throws InvalidSchemaException if a document is broken or of another sort
     */
    public Schemas with(Path file) throws IOException {
        Schemas all = this;
        for (Document document : new ManifestReader(warning -> {}).read(file)) {
            all = all.with(document);
        }
        return all;
    }

    /** The kind of this name in the group of the given {@code apiVersion}, whether or not it has that version. */
    public Optional<Kind> find(String apiVersion, String kind) {
        String group = Kind.groupOf(apiVersion);
        String key = Kind.key(group, kind);
        return Optional.ofNullable(addedKinds.get(key))
                .or(() -> lookup.apply(group, kind))
                .or(() -> bundled.kind(key))
                .filter(found -> found.name().equals(kind));
    }

    /** All kinds, by name. */
    public List<Kind> kinds() {
        return Stream.concat(bundled.kindKeys(), addedKinds.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(key -> kind(key).stream())
                .toList();
    }

    /** The kinds that {@code with} has added or changed, by name. */
    public List<Kind> addedKinds() {
        return List.copyOf(new TreeMap<>(addedKinds).values());
    }

    /** The names of the definitions that {@code with} has added. */
    public Set<String> addedDefinitions() {
        return Set.copyOf(addedDefinitions.keySet());
    }

    /** The names of all kinds, without their groups. It loads none of them. */
    public Set<String> kindNames() {
        return Stream.concat(bundled.kindKeys(), addedKinds.keySet().stream())
                .map(key -> key.split("\\.", 2)[0])
                .collect(Collectors.toUnmodifiableSet());
    }

    /**
     * The topology of one version of a kind.
     *
     * @throws NoSuchElementException if there is no such kind or version
     */
    public Topology topology(String apiVersion, String kind) {
        return find(apiVersion, kind)
                .map(found -> found.versions().get(apiVersion))
                .orElseThrow(() -> new NoSuchElementException("no schema for " + kind + " in " + apiVersion))
                .topology();
    }

    /**
     * The topology of a definition in an OpenAPI document, which need not be a kind.
     *
     * @throws NoSuchElementException if there is none of this name
     */
    public Topology topologyOfDefinition(String name) {
        return bundled.compiler().ofDefinition(find(name), "");
    }

    /**
     * The schema of such a definition. That of a whole JSON Schema document is called {@code #}, and by its title.
     *
     * @throws NoSuchElementException if there is none of this name
     */
    public Schema definition(String name) {
        return find(name).asReference();
    }

    private Definition find(String name) {
        return Optional.ofNullable(addedDefinitions.get(name))
                .or(() -> bundled.definition(name))
                .orElseThrow(() -> new NoSuchElementException(
                        "no definition named " + name + Spelling.didYouMean(name, addedDefinitions.keySet())));
    }

    private Optional<Kind> kind(String key) {
        return Optional.ofNullable(addedKinds.get(key)).or(() -> bundled.kind(key));
    }

    private void addVersions(Kind kind) {
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        kind(kind.toString()).ifPresent(known -> versions.putAll(known.versions()));
        versions.putAll(kind.versions());
        addedKinds.put(
                kind.toString(),
                new Kind(
                        kind.group(),
                        kind.name(),
                        kind.plural(),
                        kind.shortNames(),
                        kind.categories(),
                        kind.namespaced(),
                        kind.builtIn(),
                        versions,
                        kind.conversion()));
    }
}
