package dev.fieldwise.model.plain;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.PlainFieldManager;
import dev.fieldwise.merge.PlainFieldManager.Merged;
import dev.fieldwise.merge.PlainFieldManager.Tracked;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Server-side apply for one type of resource in any API. It is thread-safe, does no I/O, and is worth keeping.
 *
 * <pre>{@code
 * ResourceType topics = ResourceType.of(Topic.class);
 * ResourceResult result = topics.apply(topics.read(row.value(), row.ownership()), body, "ci", false);
 * }</pre>
 *
 * <p>Each {@code Object} may be JSON text as a string or as bytes, a tree of Jackson 2 or 3, a map, or a record or other class of
 * your own, whose nulls are fields that were not set. A {@code live} of null is a resource that does not exist yet.
 */
public final class ResourceType {
    private static final int LONGEST_MANAGER = 128;

    final PlainFieldManager fields;
    final MarkedMembers writeOnly;
    private final MarkedMembers readOnly;
    private final ValueRules rules;
    private final Refusals refusals;

    private ResourceType(
            PlainFieldManager fields,
            MarkedMembers readOnly,
            MarkedMembers writeOnly,
            ValueRules rules,
            Refusals refusals) {
        this.refusals = refusals;
        this.fields = fields;
        this.readOnly = readOnly;
        this.writeOnly = writeOnly;
        this.rules = rules;
    }

    /**
     * The type of a record or a class, with the members that Jackson sees. See {@link Keyed}, {@link AsSet}, {@link Atomic} and
     * {@link Keywords}.
     *
     * @throws IllegalArgumentException if a member has no form in JSON, or an annotation does not fit its member
     */
    public static ResourceType of(Class<?> javaType) {
        return of(JavaSchemas.of(javaType), "#");
    }

    /**
     * The type of a definition in an OpenAPI or JSON Schema document. A JSON Schema's root is called {@code #}, and by its title.
     *
     * @param document its text in YAML or JSON, a tree or a map, or {@link Schemas} that hold it
     * @throws IllegalArgumentException if the document is broken, or has no such definition of a map
     */
    public static ResourceType of(Object document, String definition) {
        Schemas schemas = document instanceof Schemas given ? given : Schemas.kubernetes();
        if (document instanceof CharSequence text) {
            for (Document each : new ManifestReader(warning -> {}).readPlain("the schema", text.toString())) {
                schemas = schemas.with(each);
            }
        } else if (!(document instanceof Schemas)) {
            schemas = schemas.with(Conversions.treeOf(document));
        }
        Schema schema;
        try {
            schema = schemas.definition(definition);
        } catch (NoSuchElementException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        if (!List.of(Schema.Type.OBJECT, Schema.Type.ANY)
                .contains(schema.resolved().type())) {
            throw new IllegalArgumentException("a resource is a map, and " + definition + " has the type "
                    + schema.resolved().type());
        }
        PlainFieldManager fields = PlainFieldManager.of(schemas.topologyOfDefinition(definition));
        MarkedMembers readOnly = new MarkedMembers(schema, fields.topology(), Schema::isReadOnly);
        MarkedMembers secrets = new MarkedMembers(
                schema,
                fields.topology(),
                each -> each.isWriteOnly() || each.resolved().format().equals("password"));
        return new ResourceType(
                fields,
                readOnly,
                new MarkedMembers(schema, fields.topology(), Schema::isWriteOnly),
                new ValueRules(schema, fields.topology(), readOnly, secrets),
                new Refusals(fields.topology(), secrets));
    }

    /** This type with another source for the times in entries. */
    public ResourceType withClock(Clock clock) {
        return new ResourceType(fields.withClock(clock), readOnly, writeOnly, rules, refusals);
    }

    /**
     * What was stored, as the schema now has it: with the defaults of new fields, without the fields that it forbids, and with the
     * owners of a list following its keys. It is not validated.
     *
     * @param ownership null for a value that has none yet. Its first apply gives all of it to the manager {@code before-first-apply}
     * @throws IllegalArgumentException if either is damaged
     */
    public PlainResource read(Object value, @Nullable Object ownership) {
        JsonNode tree = Conversions.treeOf(value);
        JsonNode entries = ownership == null
                ? NullNode.getInstance()
                : ownership instanceof String text
                        ? JsonText.parse(text)
                        : ownership instanceof JsonNode given ? given : Conversions.treeOf(ownership);
        Tracked tracked = fields.read(value instanceof JsonNode ? JsonValues.deepCopy(tree) : tree, entries);
        rules.fillDefaults(tracked.value(), Place.root());
        return new PlainResource(this, tracked);
    }

    /**
     * Server-side apply: the manager comes to own what the config says, and what it no longer says is removed.
     *
     * @param force whether contested fields are taken from their owners
     */
    public ResourceResult apply(@Nullable PlainResource live, Object config, @Nullable String manager, boolean force) {
        return write(
                live,
                config,
                manager,
                false,
                (base, sent, name) -> fields.apply(base, sent, new ApplyOptions(name, force)));
    }

    /** The apply for people: what the config says the same as last time is left to whoever has changed it since. */
    public ResourceResult threeWay(
            @Nullable PlainResource live, Object lastApplied, Object config, @Nullable String manager, boolean force) {
        return write(live, config, manager, false, (base, sent, name) -> {
            LastAppliedConfig last = new LastAppliedConfig(
                    readOnly.removedFrom(mapOf(lastApplied)),
                    copy -> readOnly.removedFrom(rules.fillDefaults(copy, Place.root())),
                    Set.of());
            return fields.threeWay(base, last, sent, new ApplyOptions(name, force));
        });
    }

    /** The apply for controllers: these fields look like this now. It never conflicts, and deletes only the paths that it names. */
    public ResourceResult twoWay(
            @Nullable PlainResource live, Object config, @Nullable String manager, Collection<FieldPath> remove) {
        return write(live, config, manager, false, (base, sent, name) -> fields.twoWay(base, sent, name, remove));
    }

    /** A PUT or a POST. The manager takes the fields that it changes. A write-only member that the value lacks stays. */
    public ResourceResult replace(@Nullable PlainResource live, Object value, @Nullable String manager) {
        return write(live, value, manager, true, (base, sent, name) -> {
            ObjectNode whole = (ObjectNode) JsonValues.deepCopy(sent);
            if (base != null) {
                writeOnly.copy(base.value(), whole, false);
            }
            return update(base, whole, name);
        });
    }

    /** A JSON merge patch, as RFC 7386 has it. The manager takes the fields that it changes. It creates nothing. */
    public ResourceResult mergePatch(@Nullable PlainResource live, Object patch, @Nullable String manager) {
        if (live == null) {
            return refusals.of(
                    404,
                    List.of(new Problem(FieldPath.ROOT, "there is no such resource to patch")),
                    MissingNode.getInstance());
        }
        return write(
                live,
                patch,
                manager,
                true,
                (base, sent, name) -> update(
                        base,
                        (ObjectNode) JsonNodes.mergePatch(
                                JsonValues.deepCopy(requireNonNull(base).value()), sent),
                        name));
    }

    /**
     * The server's own write: the resource with the read-only members of these values, in which a null takes one away. Nobody owns
     * read-only members, and what clients send for them is ignored.
     *
     * @throws IllegalArgumentException if the result breaks the schema
     */
    public PlainResource setReadOnly(PlainResource resource, Object values) {
        ObjectNode value = resource.tree();
        readOnly.copy(mapOf(values), value, true);
        List<Problem> problems = rules.check(value, resource.tracked.value(), true, Place.root());
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(
                    refusals.of(422, problems, value).faults().toString());
        }
        return new PlainResource(this, new Tracked(value, resource.tracked.entries()));
    }

    /** One way to write. It sees no read-only member. */
    private interface Flow {
        Merged run(@Nullable Tracked base, ObjectNode sent, String manager);
    }

    private ResourceResult write(
            @Nullable PlainResource live, Object body, @Nullable String manager, boolean isUpdate, Flow flow) {
        Tracked before = live == null ? null : live.tracked;
        JsonNode request = MissingNode.getInstance();
        Merged merged;
        try {
            String name = checked(manager);
            ObjectNode sent = mapOf(body);
            request = sent;
            merged = flow.run(
                    before == null ? null : before.withPart(readOnly.removedFrom(before.value())),
                    readOnly.removedFrom(sent),
                    name);
        } catch (InvalidObjectException misfit) {
            return refusals.of(misfit, request);
        } catch (IllegalArgumentException unreadable) {
            return refusals.of(
                    400, List.of(new Problem(FieldPath.ROOT, String.valueOf(unreadable.getMessage()))), request);
        }
        Tracked after = merged.tracked();
        if (after == null) {
            return refusals.of(merged.conflicts(), request);
        }
        List<Problem> problems = complete(after.value(), before, isUpdate);
        if (before != null && rules.restoreEmptied(after.value(), before.value(), request, problems)) {
            problems = complete(after.value(), before, isUpdate);
        }
        return problems.isEmpty()
                ? new ResourceResult.Written(
                        new PlainResource(this, after), before == null || !isSame(before, after), merged.yielded())
                : refusals.of(422, problems, request);
    }

    /** Gives a new value its defaults and the server's members, and validates it. */
    private List<Problem> complete(ObjectNode value, @Nullable Tracked before, boolean isUpdate) {
        Place root = Place.root();
        rules.fillDefaults(value, root);
        if (before == null) {
            return rules.check(value, null, isUpdate, root);
        }
        readOnly.copy(before.value(), value, true);
        return JsonValues.equal(before.value(), value) ? List.of() : rules.check(value, before.value(), isUpdate, root);
    }

    private static boolean isSame(Tracked before, Tracked after) {
        return JsonValues.equal(before.value(), after.value())
                && before.entries().equals(after.entries());
    }

    private Merged update(@Nullable Tracked base, ObjectNode sent, String manager) {
        ObjectNode defaulted =
                readOnly.removedFrom(rules.fillDefaults((ObjectNode) JsonValues.deepCopy(sent), Place.root()));
        return new Merged(fields.update(base, sent, defaulted, manager), List.of(), List.of());
    }

    private static ObjectNode mapOf(Object value) {
        JsonNode tree = Conversions.treeOf(value);
        if (tree instanceof ObjectNode map) {
            return map;
        }
        throw new IllegalArgumentException("expected a map, got " + JsonValues.describe(tree));
    }

    private static String checked(@Nullable String manager) {
        if (manager == null
                || manager.isEmpty()
                || manager.length() > LONGEST_MANAGER
                || manager.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "a write needs the name of a field manager, of 1 to " + LONGEST_MANAGER + " printable characters");
        }
        return manager;
    }
}
