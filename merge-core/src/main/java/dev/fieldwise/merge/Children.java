package dev.fieldwise.merge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The children of a node in a {@link FieldSet}, by token and in the order of their coming. Nearly all nodes have a few, which an
 * array holds and finds faster than a hash map. It is filled before its set is made, and never changed after.
 */
final class Children {
    static final Children NONE = new Children(0);

    private static final int FEW = 12;

    private String[] tokens;
    private FieldSet[] sets;
    private int size;
    private @Nullable Map<String, Integer> positions;

    Children(int capacity) {
        tokens = new String[capacity];
        sets = new FieldSet[capacity];
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    String token(int position) {
        return tokens[position];
    }

    FieldSet set(int position) {
        return sets[position];
    }

    @Nullable
    FieldSet get(String token) {
        int position = positionOf(token);
        return position < 0 ? null : sets[position];
    }

    /** Returns the set that the token had before, if any. */
    @Nullable
    FieldSet put(String token, FieldSet set) {
        int position = positionOf(token);
        if (position < 0) {
            append(token, set);
            return null;
        }
        FieldSet replaced = sets[position];
        sets[position] = set;
        return replaced;
    }

    /** For a token that is known to be new. */
    void append(String token, FieldSet set) {
        if (size == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * size + 2);
            sets = Arrays.copyOf(sets, tokens.length);
        }
        tokens[size] = token;
        sets[size++] = set;
        if (positions == null && size > FEW) {
            positions = new HashMap<>(2 * tokens.length);
        }
        while (positions != null && positions.size() < size) {
            positions.put(tokens[positions.size()], positions.size());
        }
    }

    void forEach(BiConsumer<String, FieldSet> action) {
        for (int position = 0; position < size; position++) {
            action.accept(tokens[position], sets[position]);
        }
    }

    private int positionOf(String token) {
        if (positions != null) {
            return positions.getOrDefault(token, -1);
        }
        for (int position = 0; position < size; position++) {
            if (tokens[position].equals(token)) {
                return position;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Children others) || size != others.size) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            String token = tokens[position];
            if (!sets[position].equals(
                    token.equals(others.tokens[position]) ? others.sets[position] : others.get(token))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int position = 0; position < size; position++) {
            hash += tokens[position].hashCode() ^ sets[position].hashCode();
        }
        return hash;
    }
}
