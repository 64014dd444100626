package dev.fieldwise.merge;

import dev.fieldwise.merge.internal.Limits;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The place of a value in an object, such as {@code .spec.containers[name="app"].image}. What {@link #toString} prints,
 * {@link #parse} reads back.
 */
public record FieldPath(List<PathElement> elements) {
    /** The object itself, printed as a lone dot. */
    public static final FieldPath ROOT = new FieldPath(List.of());

    /** @throws IllegalArgumentException if there are more than 256 steps */
    public FieldPath {
        if (elements.size() > Limits.TEXT_DEPTH) {
            throw new IllegalArgumentException(Limits.PATH_TOO_LONG);
        }
        elements = List.copyOf(elements);
    }

    /** The path through these map members. */
    public static FieldPath of(String... names) {
        return new FieldPath(
                Stream.of(names).<PathElement>map(PathElement.Member::new).toList());
    }

    /**
     * Reads a path. The first dot may be left out.
     *
     * @throws IllegalArgumentException if the text is not a path; the message says where
     */
    public static FieldPath parse(String text) {
        return PathParser.parse(text);
    }

    /** This path, one step longer. */
    public FieldPath child(PathElement element) {
        PathElement[] longer = elements.toArray(new PathElement[elements.size() + 1]);
        longer[elements.size()] = element;
        return new FieldPath(List.of(longer));
    }

    /** The path of a member of the map at this path. */
    public FieldPath child(String name) {
        return child(new PathElement.Member(name));
    }

    /** This path less its last step. The root is its own parent. */
    public FieldPath parent() {
        return isRoot() ? this : new FieldPath(elements.subList(0, elements.size() - 1));
    }

    /** Whether this is {@link #ROOT}. */
    public boolean isRoot() {
        return elements.isEmpty();
    }

    /** Whether this is the given path or lies below it. */
    public boolean startsWith(FieldPath prefix) {
        int length = prefix.elements.size();
        return length <= elements.size() && elements.subList(0, length).equals(prefix.elements);
    }

    @Override
    public String toString() {
        return PathPrinter.READABLE.print(this);
    }

    // Those that a record gets are generated on first use, which a short command feels.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FieldPath path && elements.equals(path.elements);
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }
}
