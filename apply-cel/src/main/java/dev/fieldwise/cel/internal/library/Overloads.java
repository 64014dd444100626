package dev.fieldwise.cel.internal.library;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Takes the overloads of one function. The receiver of a method is its first parameter. */
record Overloads(BiConsumer<List<Type<?>>, Function<Object[], Object>> sink) {
    interface Ternary<A, B, C> {
        Object apply(A first, B second, C third);
    }

    interface Quaternary<A, B, C, D> {
        Object apply(A first, B second, C third, D fourth);
    }

    Overloads on(Supplier<Object> code) {
        return add(List.of(), given -> code.get());
    }

    <A> Overloads on(Type<A> a, Function<A, Object> code) {
        return add(List.of(a), given -> code.apply(a.cast(given[0])));
    }

    <A, B> Overloads on(Type<A> a, Type<B> b, BiFunction<A, B, Object> code) {
        return add(List.of(a, b), given -> code.apply(a.cast(given[0]), b.cast(given[1])));
    }

    <A, B, C> Overloads on(Type<A> a, Type<B> b, Type<C> c, Ternary<A, B, C> code) {
        return add(List.of(a, b, c), given -> code.apply(a.cast(given[0]), b.cast(given[1]), c.cast(given[2])));
    }

    <A, B, C, D> Overloads on(Type<A> a, Type<B> b, Type<C> c, Type<D> d, Quaternary<A, B, C, D> code) {
        return add(
                List.of(a, b, c, d),
                given -> code.apply(a.cast(given[0]), b.cast(given[1]), c.cast(given[2]), d.cast(given[3])));
    }

    private Overloads add(List<Type<?>> parameters, Function<Object[], Object> code) {
        sink.accept(parameters, code);
        return this;
    }
}
