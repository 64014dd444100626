package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.DOUBLE;
import static dev.fieldwise.cel.internal.library.Type.DURATION;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.ITEM;
import static dev.fieldwise.cel.internal.library.Type.UINT;

import com.google.common.collect.Comparators;
import com.google.common.primitives.UnsignedLong;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Kubernetes' functions on lists, and the sets library, which treats lists as sets. Items that have no order between them, which takes {@code dyn} or NaN, count as equal. */
final class Lists {
    private Lists() {}

    static void addTo(Functions library, BiPredicate<Object, Object> equality) {
        for (Type<?> type : Ordering.TYPES) {
            library.method("isSorted", BOOL).on(type.list(), list -> isSorted(comparable(list)));
            library.method("min", type).on(type.list(), list -> Collections.min(comparable(list), Lists::compare));
            library.method("max", type).on(type.list(), list -> Collections.max(comparable(list), Lists::compare));
        }
        library.method("sum", INT).on(INT.list(), list -> sum(list, 0L));
        library.method("sum", UINT).on(UINT.list(), list -> sum(list, UnsignedLong.ZERO));
        library.method("sum", DOUBLE).on(DOUBLE.list(), list -> sum(list, 0.0));
        library.method("sum", DURATION).on(DURATION.list(), list -> sum(list, Duration.ZERO));
        library.method("indexOf", INT).on(ITEM.list(), ITEM, (list, item) ->
                (long) indexes(traversed(list), item, equality).findFirst().orElse(-1));
        library.method("lastIndexOf", INT).on(ITEM.list(), ITEM, (list, item) ->
                (long) indexes(traversed(list), item, equality).max().orElse(-1));

        library.method("includes", BOOL)
                .on(
                        Type.DYN,
                        Type.DYN,
                        (whole, item) -> whole instanceof List<?> list
                                ? indexes(traversed(list), item, equality)
                                        .findAny()
                                        .isPresent()
                                : equality.test(whole, item));
        // dev.cel has the rest of the optional library.
        library.method("unwrapOpt", ITEM.list()).on(ITEM.optional().list(), Lists::unwrap);

        BiPredicate<List<?>, List<?>> contains =
                (list, wanted) -> lookUp(wanted, list, equality).allMatch(found -> found);
        Type<List<?>> set = ITEM.list();
        library.global("sets.contains", BOOL).on(set, set, contains::test);
        library.global("sets.equivalent", BOOL).on(set, set, (a, b) -> contains.test(a, b) && contains.test(b, a));
        library.global("sets.intersects", BOOL)
                .on(set, set, (a, b) -> lookUp(a, b, equality).anyMatch(found -> found));
    }

    /** Whether the list has each of the wanted items. */
    private static Stream<Boolean> lookUp(List<?> wanted, List<?> list, BiPredicate<Object, Object> equality) {
        Meter.charge((long) wanted.size() * list.size());
        return wanted.stream().map(item -> list.stream().anyMatch(other -> equality.test(item, other)));
    }

    /** Charges for a pass over the list, and returns a copy that is quick to index. */
    private static List<Object> traversed(List<?> list) {
        Meter.work(list.size());
        List<Object> items = List.copyOf(list);
        Meter.charge(items.stream()
                .mapToLong(item -> item instanceof String text ? text.length() / 10 : 1)
                .sum());
        return items;
    }

    static List<Object> comparable(List<?> list) {
        List<Object> items = traversed(list);
        items.forEach(item -> checkArgument(
                item instanceof Double || Ordering.compare(item, item).isPresent()));
        return items;
    }

    static int compare(Object left, Object right) {
        return Ordering.compare(left, right).orElse(0);
    }

    private static boolean isSorted(List<Object> items) {
        return Comparators.isInOrder(items, Lists::compare);
    }

    private static Object sum(List<?> list, Object zero) {
        Object sum = traversed(list).stream().reduce(Arithmetic::add).orElse(zero);
        checkArgument(sum instanceof Number || sum instanceof Duration);
        return sum;
    }

    private static IntStream indexes(List<Object> items, Object item, BiPredicate<Object, Object> equality) {
        return IntStream.range(0, items.size()).filter(index -> equality.test(items.get(index), item));
    }

    private static List<?> unwrap(List<?> optionals) {
        Meter.work(optionals.size());
        return optionals.stream().flatMap(item -> ((Optional<?>) item).stream()).toList();
    }
}
