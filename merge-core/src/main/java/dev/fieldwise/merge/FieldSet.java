package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** A set of paths. Holding a path says nothing of its ancestors or descendants, and the root is never held. */
public final class FieldSet {
    /** The set of no paths. */
    public static final FieldSet EMPTY = new FieldSet(false, Children.NONE);

    // A set is a trie, and each node is again a set: that of the paths below it.
    static final FieldSet ONLY_SELF = new FieldSet(true, Children.NONE);

    private final boolean holdsSelf;
    private final Children children;

    private FieldSet(boolean holdsSelf, Children children) {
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
        return FieldsV1.read(fieldsV1, EMPTY);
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
        return Collections.unmodifiableList(PathOrder.map(this, path -> path));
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

    @SuppressWarnings("ReferenceEquality")
    boolean containsAll(FieldSet other) {
        for (int position = 0; this != other && position < other.children.size(); position++) {
            if (!child(other.children.token(position)).containsAll(other.children.set(position))) {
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

    Children children() {
        return children;
    }

    FieldSet child(String token) {
        if (children.isEmpty()) {
            return EMPTY;
        }
        FieldSet child = children.get(token);
        if (child == null && token.charAt(0) != 'f') {
            child = children.get(spelling(token));
        }
        return child != null ? child : EMPTY;
    }

    FieldSet withSelf(boolean held) {
        return held == holdsSelf ? this : new FieldSet(held, children);
    }

    /** This set with the builder's children in place of its own under those tokens. It is this very set if there are none. */
    FieldSet replacing(Builder replacements) {
        return rewritten(replacements.build(false), (own, replacement) -> replacement);
    }

    /** Changes each child, and copies nothing if none changes. */
    @SuppressWarnings("ReferenceEquality")
    FieldSet withChildren(BiFunction<String, FieldSet, FieldSet> change) {
        Builder changed = null;
        for (int position = 0; position < children.size(); position++) {
            FieldSet after = change.apply(children.token(position), children.set(position));
            if (changed == null && after != children.set(position)) {
                changed = new Builder(children.size());
                for (int earlier = 0; earlier < position; earlier++) {
                    changed.append(children.token(earlier), children.set(earlier));
                }
            }
            if (changed != null) {
                changed.append(children.token(position), after);
            }
        }
        return changed == null ? this : changed.build(holdsSelf);
    }

    /** Changes the children that the guide has too, and copies nothing if none changes. */
    @SuppressWarnings("ReferenceEquality")
    FieldSet rewritten(FieldSet guide, BinaryOperator<FieldSet> change) {
        Children changed = null;
        for (int position = 0; position < guide.children.size(); position++) {
            FieldSet before = child(guide.children.token(position));
            FieldSet after = before.isEmpty() ? before : change.apply(before, guide.children.set(position));
            if (after != before) {
                changed = changed == null ? new Children(1) : changed;
                changed.put(spelling(guide.children.token(position)), after);
            }
        }
        if (changed == null) {
            return this;
        }
        Builder rest = new Builder(children.size());
        for (int position = 0; position < children.size(); position++) {
            String token = children.token(position);
            rest.append(token, Objects.requireNonNullElse(changed.get(token), children.set(position)));
        }
        return rest.build(holdsSelf);
    }

    /** The token as this set spells it. */
    private String spelling(String token) {
        if (children.get(token) != null) {
            return token;
        }
        String exact = Tokens.exact(token);
        // A path that a caller gives has no mark.
        return children.get(exact) != null
                ? exact
                : children.get(Tokens.unmarked(token)) != null ? Tokens.unmarked(token) : Tokens.afterStorage(token);
    }

    private static FieldSet single(FieldPath path) {
        if (path.isRoot()) {
            throw new IllegalArgumentException("a field set cannot hold the root");
        }
        FieldSet set = ONLY_SELF;
        for (int index = path.elements().size() - 1; index >= 0; index--) {
            Builder parent = new Builder(1);
            parent.append(Tokens.of(path.elements().get(index)), set);
            set = parent.build(false);
        }
        return set;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof FieldSet set && holdsSelf == set.holdsSelf && children.equals(set.children));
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
        private final int capacity;
        private @Nullable Children children;

        Builder() {
            this(2);
        }

        Builder(int capacity) {
            this.capacity = capacity;
        }

        /** Sets a child, unless it is empty, and says whether the token is new. */
        boolean put(String token, FieldSet child) {
            return child.isEmpty() || started().put(token, child) == null;
        }

        /** The same for a token that is known to be new. */
        void append(String token, FieldSet child) {
            if (!child.isEmpty()) {
                started().append(token, child);
            }
        }

        /** Unites a set that is not empty with the child that is there, if any. */
        void add(String token, FieldSet child) {
            FieldSet earlier = started().put(token, child);
            if (earlier != null) {
                put(token, earlier.union(child));
            }
        }

        private Children started() {
            if (children == null) {
                children = new Children(capacity);
            }
            return children;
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
