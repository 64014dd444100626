package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.ITEM;

import com.google.common.collect.ImmutableList;
import dev.cel.common.ast.CelExpr;
import dev.cel.parser.CelMacro;
import dev.cel.parser.CelMacroExprFactory;
import dev.cel.parser.CelStandardMacro;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** CEL's list extension. That of dev.cel counts no cost, and so would make a list of any length. */
final class ListExtension {
    /** What the macro calls. No expression can spell it. */
    static final String SORT_BY_KEYS = "@sortBy";

    static final CelMacro SORT_BY = CelMacro.newReceiverMacro("sortBy", 2, ListExtension::expandSortBy);

    private ListExtension() {}

    static void addTo(Functions library, BiPredicate<Object, Object> equality) {
        Type<List<?>> items = ITEM.list();
        library.global("lists.range", INT.list()).on(INT, ListExtension::range);
        library.method("slice", items)
                .on(
                        items,
                        INT,
                        INT,
                        (list, from, to) -> copy(list.subList(Math.toIntExact(from), Math.toIntExact(to))));
        library.method("flatten", items).on(items.list(), list -> flatten(list, 1));
        library.method("flatten", Type.DYN.list()).on(Type.DYN.list(), INT, ListExtension::flatten);
        library.method("distinct", items).on(items, list -> distinct(list, equality));
        library.method("reverse", items).on(items, ListExtension::reverse);
        for (Type<?> type : Ordering.TYPES) {
            library.method("sort", type.list()).on(type.list(), list -> sort(list, list));
            library.method(SORT_BY_KEYS, items).on(items, type.list(), ListExtension::sort);
        }
    }

    /** Binds the list to a name, as {@code cel.bind} does, and sorts it by {@code list.map(item, key)}. */
    private static Optional<CelExpr> expandSortBy(
            CelMacroExprFactory factory, CelExpr list, ImmutableList<CelExpr> arguments) {
        String name = "@unsorted";
        return CelStandardMacro.MAP
                .getDefinition()
                .getExpander()
                .expandMacro(factory, factory.newIdentifier(name), arguments)
                .map(keys -> factory.fold(
                        "#unused",
                        factory.newList(),
                        name,
                        list,
                        factory.newBoolLiteral(false),
                        factory.newIdentifier(name),
                        factory.newReceiverCall(SORT_BY_KEYS, factory.newIdentifier(name), keys)));
    }

    private static List<Long> range(long size) {
        Meter.charge(Math.max(0, Math.min(size, Integer.MAX_VALUE)));
        return LongStream.range(0, size).boxed().toList();
    }

    private static List<Object> copy(List<?> list) {
        Meter.charge(list.size());
        return new ArrayList<>(list);
    }

    private static List<Object> reverse(List<?> list) {
        List<Object> reversed = copy(list);
        Collections.reverse(reversed);
        return reversed;
    }

    private static List<Object> flatten(List<?> list, long depth) {
        checkArgument(depth >= 0);
        Meter.work(list.size());
        List<Object> flat = new ArrayList<>();
        for (Object item : list) {
            if (depth > 0 && item instanceof List<?> inner) {
                flat.addAll(flatten(inner, depth - 1));
            } else {
                flat.add(item);
            }
        }
        return flat;
    }

    private static List<Object> distinct(List<?> list, BiPredicate<Object, Object> equality) {
        Meter.charge((long) list.size() * list.size());
        List<Object> distinct = new ArrayList<>();
        for (Object item : list) {
            if (distinct.stream().noneMatch(seen -> equality.test(item, seen))) {
                distinct.add(item);
            }
        }
        return distinct;
    }

    private static List<Object> sort(List<?> list, List<?> byKeys) {
        Meter.charge((long) list.size() * list.size());
        List<Object> items = List.copyOf(list);
        List<Object> keys = Lists.comparable(byKeys);
        keys.forEach(key -> checkArgument(key.getClass() == keys.get(0).getClass()));
        return IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparing(keys::get, Lists::compare))
                .map(items::get)
                .toList();
    }
}
