package dev.fieldwise.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Kubernetes' order of the paths in a set: at each level, those that end there and then the longer ones. */
final class PathOrder {
    private PathOrder() {}

    /**
     * What a function makes of each path, in that order. It is called in the set's own order, which is mostly the object's, so
     * that looking values up does not jump about in a long list.
     */
    static <T> List<T> map(FieldSet set, Function<FieldPath, T> function) {
        return below(FieldPath.ROOT, set.children(), function);
    }

    private static <T> List<T> below(FieldPath here, Children children, Function<FieldPath, T> function) {
        if (children.isEmpty()) {
            return List.of();
        }
        List<Branch<T>> branches = new ArrayList<>(children.size());
        children.forEach((token, child) -> {
            PathElement element = Tokens.element(token);
            FieldPath path = here.child(element);
            List<T> ending = child.holdsSelf() ? List.of(function.apply(path)) : List.of();
            branches.add(new Branch<>(element, ending, below(path, child.children(), function)));
        });
        branches.sort(Comparator.comparing(Branch::element));
        List<T> results = new ArrayList<>(branches.size());
        branches.forEach(branch -> results.addAll(branch.ending));
        branches.forEach(branch -> results.addAll(branch.longer));
        return results;
    }

    private record Branch<T>(PathElement element, List<T> ending, List<T> longer) {}
}
