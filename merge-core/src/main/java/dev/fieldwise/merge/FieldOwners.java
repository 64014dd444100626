package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The ownership of one object. Paths are in the object's version. A manager is known by name, and has all its entries for
 * the field manager's subresource, Apply and Update alike.
 *
 * <p>An entry in a version that the kind no longer has is read by the names of its fields. Whatever needs the fields of an
 * {@linkplain #unconverted unconverted} owner throws an {@link UnconvertibleException}.
 */
public final class FieldOwners {
    private final Setup setup;
    private final String version;
    private final ObjectNode content;
    private final List<ManagedEntry> entries;
    private final Map<Owner, Optional<FieldSet>> pathsByOwner = new ConcurrentHashMap<>();

    FieldOwners(Setup setup, JsonNode object) {
        this.setup = setup;
        this.version = Envelope.KUBERNETES.versionOf(object, Subject.LIVE);
        this.content = setup.startingPoint(object, version).deepCopy();
        this.entries = List.copyOf(ownership(ManagedFields.read(object)).entries());
    }

    /**
     * All who own a path, through any subresource. Inside an atomic value they are the owners of that. Outside the
     * metadata, those who are {@link #unconverted} may own it too.
     */
    public List<Owner> of(FieldPath path) {
        FieldPath leaf = Locator.leafAround(topology(), Locator.completed(topology(), path));
        List<Owner> owners = new ArrayList<>(1);
        for (ManagedEntry entry : entries) {
            if (rememberedPathsOf(entry)
                    .orElseGet(() -> new ForeignEntry(entry).inMetadata())
                    .contains(leaf)) {
                owners.add(entry.owner());
            }
        }
        return Collections.unmodifiableList(owners);
    }

    /** The owners in other versions whose fields cannot be told in the object's, as when only a webhook can convert it. */
    public List<Owner> unconverted() {
        return entries.stream()
                .filter(entry -> rememberedPathsOf(entry).isEmpty())
                .map(ManagedEntry::owner)
                .toList();
    }

    /** A manager's fields as a config, with what identifies the object and each item. Applying it changes no content. */
    public ObjectNode extract(String manager) {
        FieldSet identity = FieldSet.of(
                FieldPath.of("apiVersion"),
                FieldPath.of("kind"),
                FieldPath.of("metadata", "name"),
                FieldPath.of("metadata", "namespace"));
        return Extractor.extract(
                topology(), content, entriesOf(manager).map(this::pathsOf).reduce(identity, FieldSet::union));
    }

    /**
     * The object with one manager's fields moved to another's Apply entry, so that the new owner's next apply can change and
     * prune them.
     *
     * @param subtrees the fields to move, each with all below it; none means all fields
     */
    public ObjectNode transfer(String from, String to, FieldPath... subtrees) {
        Ownership ownership = ownership(entries);
        FieldSet moved = FieldSet.unionOf(
                entriesOf(from).map(entry -> within(pathsOf(entry), subtrees)).toList());
        release(ownership, from, subtrees);
        Owner receiver = setup.owner(to, Owner.Operation.APPLY, version);
        ManagedEntry earlier = ownership.get(receiver);
        ownership.put(
                earlier == null
                        ? new ManagedEntry(receiver, null, moved)
                        : new ManagedEntry(
                                receiver, earlier.time(), pathsOf(earlier).union(moved)));
        return ManagedFields.with(content, ownership.entries());
    }

    /**
     * The object with a manager's fields still in it, but no longer owned by that manager. An object with no owners left is
     * untracked.
     *
     * @param subtrees the fields to let go of, each with all below it; none means all fields
     */
    public ObjectNode release(String manager, FieldPath... subtrees) {
        Ownership ownership = ownership(entries);
        release(ownership, manager, subtrees);
        return ManagedFields.with(content, ownership.entries());
    }

    private void release(Ownership ownership, String manager, FieldPath... subtrees) {
        entriesOf(manager).forEach(entry -> {
            FieldSet inOwnVersion = subtrees.length == 0
                    ? entry.fields()
                    : setup.versions().pathsFor(entry.owner(), within(pathsOf(entry), subtrees), version, content);
            ownership.put(entry.withFields(entry.fields().minus(inOwnVersion)));
        });
    }

    private FieldSet within(FieldSet fields, FieldPath... subtrees) {
        FieldSet roots = FieldSet.of(Stream.of(subtrees)
                .map(path -> Locator.completed(topology(), path))
                .toList());
        return subtrees.length == 0 ? fields : fields.minus(fields.minusSubtrees(roots));
    }

    private Stream<ManagedEntry> entriesOf(String manager) {
        return entries.stream()
                .filter(entry -> entry.owner().manager().equals(manager)
                        && entry.owner().subresource().equals(setup.subresource()));
    }

    private FieldSet pathsOf(ManagedEntry entry) {
        return setup.versions()
                .pathsIn(version, entry, content)
                .orElseThrow(() -> new UnconvertibleException(entry.owner(), version));
    }

    private Ownership ownership(List<ManagedEntry> stored) {
        return new Ownership(stored, FieldSet.EMPTY, setup.versions());
    }

    /** An entry in another version takes a conversion of the whole object, which is too much for each path. */
    private Optional<FieldSet> rememberedPathsOf(ManagedEntry entry) {
        return pathsByOwner.computeIfAbsent(
                entry.owner(), owner -> setup.versions().pathsIn(version, entry, content));
    }

    private Topology topology() {
        return setup.versions().topology(version);
    }
}
