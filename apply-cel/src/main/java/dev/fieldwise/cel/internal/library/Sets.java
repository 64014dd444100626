package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.ITEM;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The sets library, which treats lists as sets. */
final class Sets {
    private final BiPredicate<Object, Object> equality;

    private Sets(BiPredicate<Object, Object> equality) {
        this.equality = equality;
    }

    static void addTo(Functions functions, BiPredicate<Object, Object> equality) {
        Sets sets = new Sets(equality);
        functions.global("sets.contains", BOOL).on(ITEM.list(), ITEM.list(), sets::contains);
        functions
                .global("sets.equivalent", BOOL)
                .on(
                        ITEM.list(),
                        ITEM.list(),
                        (left, right) -> sets.contains(left, right) && sets.contains(right, left));
        functions
                .global("sets.intersects", BOOL)
                .on(
                        ITEM.list(),
                        ITEM.list(),
                        (left, right) -> sets.lookUp(left, right).anyMatch(found -> found));
    }

    private boolean contains(List<?> list, List<?> wanted) {
        return lookUp(wanted, list).allMatch(found -> found);
    }

    /** Whether the list has each of the wanted items. */
    private Stream<Boolean> lookUp(List<?> wanted, List<?> list) {
        Meter.charge((long) wanted.size() * list.size());
        return wanted.stream().map(item -> list.stream().anyMatch(other -> equality.test(item, other)));
    }
}
