package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** A set of paths. Holding a path says nothing of its ancestors or descendants, and the root is never held. */
public final class FieldSet {
    /** The set of no paths. */
    public static final FieldSet EMPTY = new FieldSet(false, Map.of());

    // A set is a trie, and each node is again a set: that of the paths below it.
    static final FieldSet ONLY_SELF = new FieldSet(true, Map.of());

    private final boolean holdsSelf;
    private final Map<String, FieldSet> children;

    private FieldSet(boolean holdsSelf, Map<String, FieldSet> children) {
        this.holdsSelf = holdsSelf;
        this.children = children;
    }

    /** The set of these paths. */
    public static FieldSet of(FieldPath... paths) {
        return of(List.of(paths));
    }

    /** The set of these paths. */
    public static FieldSet of(Collection<FieldPath> paths) {
        return unionOf(paths.stream().map(FieldSet::single).toList());
    }

    /**
     * Reads the {@code fieldsV1} of a managedFields entry.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    public static FieldSet fromFieldsV1(JsonNode fieldsV1) {
        return FieldsV1.read(fieldsV1);
    }

    /** This set as the {@code fieldsV1} of a managedFields entry. */
    public ObjectNode toFieldsV1() {
        return FieldsV1.write(this);
    }

    /** Whether this set holds no path. */
    public boolean isEmpty() {
        return !holdsSelf && children.isEmpty();
    }

    /** Whether this set holds this very path. */
    public boolean contains(FieldPath path) {
        return below(path).holdsSelf;
    }

    /** Whether this set holds the path or any below it. */
    public boolean reaches(FieldPath path) {
        return !below(path).isEmpty();
    }

    /** The paths in Kubernetes' order: at each level, those that end there and then the longer ones. */
    public List<FieldPath> paths() {
        List<FieldPath> paths = new ArrayList<>();
        collect(FieldPath.ROOT, paths);
        return Collections.unmodifiableList(paths);
    }

    /** The paths that are in either set. */
    public FieldSet union(FieldSet other) {
        return isEmpty() ? other : other.isEmpty() ? this : unionOf(List.of(this, other));
    }

    /** The paths that are in both sets. */
    public FieldSet intersection(FieldSet other) {
        if (isEmpty() || other.isEmpty()) {
            return EMPTY;
        }
        Builder shared = new Builder();
        other.children.forEach(
                (token, theirs) -> shared.put(spelling(token), child(token).intersection(theirs)));
        return shared.build(holdsSelf && other.holdsSelf);
    }

    /** This set without the other's paths. Paths below them stay. */
    public FieldSet minus(FieldSet other) {
        return rewritten(other, FieldSet::minus).withSelf(holdsSelf && !other.holdsSelf);
    }

    /** This set without the other's paths and all that is below them. */
    public FieldSet minusSubtrees(FieldSet roots) {
        return roots.holdsSelf ? EMPTY : rewritten(roots, FieldSet::minusSubtrees);
    }

    /** Unites any number of sets at a cost linear in their overlap. */
    static FieldSet unionOf(List<FieldSet> sets) {
        if (sets.size() == 1) {
            return sets.get(0);
        }
        boolean holdsSelf = false;
        Map<String, List<FieldSet>> byToken = new LinkedHashMap<>();
        for (FieldSet set : sets) {
            holdsSelf |= set.holdsSelf;
            set.children.forEach((token, child) ->
                    byToken.computeIfAbsent(token, unused -> new ArrayList<>(2)).add(child));
        }
        Builder united = new Builder();
        byToken.forEach((token, children) -> united.put(token, unionOf(children)));
        return united.build(holdsSelf);
    }

    boolean containsAll(FieldSet other) {
        for (Map.Entry<String, FieldSet> theirs : other.children.entrySet()) {
            if (!child(theirs.getKey()).containsAll(theirs.getValue())) {
                return false;
            }
        }
        return holdsSelf || !other.holdsSelf;
    }

    /** The paths that have no ancestor in this set. */
    FieldSet roots() {
        return holdsSelf ? ONLY_SELF : rewritten(this, (child, same) -> child.roots());
    }

    FieldSet below(FieldPath path) {
        FieldSet node = this;
        for (PathElement element : path.elements()) {
            node = node.child(Tokens.of(element));
        }
        return node;
    }

    boolean holdsSelf() {
        return holdsSelf;
    }

    Map<String, FieldSet> children() {
        return children;
    }

    FieldSet child(String token) {
        if (children.isEmpty()) {
            return EMPTY;
        }
        FieldSet child = children.get(token);
        return child != null ? child : children.getOrDefault(Tokens.afterStorage(token), EMPTY);
    }

    FieldSet withSelf(boolean held) {
        return held == holdsSelf ? this : new FieldSet(held, children);
    }

    /** Changes the children that the guide has too, and copies nothing if none changes. */
    @SuppressWarnings("ReferenceEquality")
    FieldSet rewritten(FieldSet guide, BinaryOperator<FieldSet> change) {
        Map<String, FieldSet> changed = null;
        for (Map.Entry<String, FieldSet> step : guide.children.entrySet()) {
            FieldSet before = child(step.getKey());
            FieldSet after = before.isEmpty() ? before : change.apply(before, step.getValue());
            if (after != before) {
                changed = changed == null ? new LinkedHashMap<>(children) : changed;
                changed.compute(spelling(step.getKey()), (token, unused) -> after.isEmpty() ? null : after);
            }
        }
        return changed == null ? this : new FieldSet(holdsSelf, changed);
    }

    /** The token as this set spells it. */
    private String spelling(String token) {
        return children.containsKey(token) ? token : Tokens.afterStorage(token);
    }

    private static FieldSet single(FieldPath path) {
        if (path.isRoot()) {
            throw new IllegalArgumentException("a field set cannot hold the root");
        }
        FieldSet set = ONLY_SELF;
        for (int index = path.elements().size() - 1; index >= 0; index--) {
            set = new FieldSet(false, Map.of(Tokens.of(path.elements().get(index)), set));
        }
        return set;
    }

    private void collect(FieldPath here, List<FieldPath> paths) {
        SortedMap<PathElement, FieldSet> sorted = new TreeMap<>();
        children.forEach((token, child) -> sorted.put(Tokens.element(token), child));
        sorted.forEach((element, child) -> {
            if (child.holdsSelf) {
                paths.add(here.child(element));
            }
        });
        sorted.forEach((element, child) -> child.collect(here.child(element), paths));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FieldSet set && holdsSelf == set.holdsSelf && children.equals(set.children);
    }

    @Override
    public int hashCode() {
        return 31 * children.hashCode() + Boolean.hashCode(holdsSelf);
    }

    @Override
    public String toString() {
        return paths().toString();
    }

    /** Gathers the children of one node. It allocates nothing until there is one. */
    static final class Builder {
        private @Nullable Map<String, FieldSet> children;

        /** Sets a child, unless it is empty, and says whether the token is new. */
        boolean put(String token, FieldSet child) {
            if (child.isEmpty()) {
                return true;
            }
            // Most nodes have one child, and a map for just that is a fraction of the size.
            if (children == null) {
                children = Collections.singletonMap(token, child);
                return true;
            }
            if (!(children instanceof LinkedHashMap)) {
                Map<String, FieldSet> first = children;
                children = new LinkedHashMap<>(8);
                first.forEach(children::put);
            }
            return children.put(token, child) == null;
        }

        /** Unites a set that is not empty with the child that is there, if any. */
        void add(String token, FieldSet child) {
            if (children instanceof LinkedHashMap) {
                children.merge(token, child, FieldSet::union);
            } else {
                put(
                        token,
                        children == null
                                ? child
                                : children.getOrDefault(token, EMPTY).union(child));
            }
        }

        boolean isEmpty() {
            return children == null;
        }

        FieldSet build(boolean holdsSelf) {
            if (children == null) {
                return holdsSelf ? ONLY_SELF : EMPTY;
            }
            return new FieldSet(holdsSelf, children);
        }
    }
}
