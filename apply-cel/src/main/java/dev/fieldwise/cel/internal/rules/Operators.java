package dev.fieldwise.cel.internal.rules;

import dev.cel.bundle.Cel;
import dev.cel.common.Operator;
import dev.cel.common.exceptions.CelBadFormatException;
import dev.cel.common.values.CelByteString;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.cel.runtime.ConcatenatedListView;
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import dev.cel.runtime.standard.AddOperator.AddOverload;
import dev.fieldwise.cel.internal.library.KubernetesCel;
import dev.fieldwise.cel.internal.library.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The standard functions that must know of sets and {@code map} lists, or whose cost depends on their arguments. */
final class Operators {
    /** Each charges all that it costs, which can be nothing. */
    static final Set<String> SELF_CHARGING = Set.of("_==_", "_!=_", "@in", "contains", "startsWith", "endsWith");

    private Operators() {}

    static Cel environment() {
        return KubernetesCel.builder(
                        Equality::equal,
                        StandardFunction.EQUALS,
                        StandardFunction.NOT_EQUALS,
                        StandardFunction.IN,
                        StandardFunction.ADD,
                        StandardFunction.CONTAINS,
                        StandardFunction.STARTS_WITH,
                        StandardFunction.ENDS_WITH)
                .addFunctionBindings(CelFunctionBinding.fromOverloads(
                        Operator.EQUALS.getFunction(),
                        CelFunctionBinding.from(
                                "equals", Object.class, Object.class, (a, b) -> WrappedScalar.of(equal(a, b)))))
                .addFunctionBindings(CelFunctionBinding.fromOverloads(
                        Operator.NOT_EQUALS.getFunction(),
                        CelFunctionBinding.from(
                                "not_equals", Object.class, Object.class, (a, b) -> WrappedScalar.of(differ(a, b)))))
                .addFunctionBindings(CelFunctionBinding.fromOverloads(
                        Operator.IN.getFunction(),
                        CelFunctionBinding.from(
                                "in_list", Object.class, List.class, (a, b) -> WrappedScalar.of(isItem(a, b))),
                        CelFunctionBinding.from(
                                "in_map", Object.class, Map.class, (a, b) -> WrappedScalar.of(isKey(a, b)))))
                .addFunctionBindings(CelFunctionBinding.fromOverloads(Operator.ADD.getFunction(), additions()))
                .addFunctionBindings(OptionalFields.binding())
                .addFunctionBindings(textTest("contains", "contains_string", Operators::contains))
                .addFunctionBindings(textTest("startsWith", "starts_with_string", Operators::startsWith))
                .addFunctionBindings(textTest("endsWith", "ends_with_string", Operators::endsWith))
                .build();
    }

    private static boolean equal(Object left, Object right) {
        Meter.chargeText(Math.min(sizeOf(left), sizeOf(right)));
        return Equality.equal(left, right);
    }

    /** What cannot be compared differs. */
    private static boolean differ(Object left, Object right) {
        try {
            return !equal(left, right);
        } catch (CelBadFormatException unreadable) {
            return true;
        }
    }

    private static int sizeOf(Object value) {
        if (value instanceof String text) {
            return text.length();
        }
        if (value instanceof Number) {
            return 1;
        }
        if (value instanceof List<?> list) {
            return list.size();
        }
        if (value instanceof Map<?, ?> map) {
            return map.size();
        }
        return value instanceof CelByteString bytes ? bytes.size() : 1;
    }

    private static boolean isItem(Object value, List<?> list) {
        // The server makes a set of a literal list, which costs nothing to ask.
        if (list instanceof LazyList) {
            Meter.charge(list.size());
        }
        for (Object item : list) {
            if (Equality.equal(value, item)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isKey(Object key, Map<?, ?> map) {
        Meter.charge(1);
        return Equality.find(map, key) != null;
    }

    private static List<CelFunctionBinding> additions() {
        RuntimeEquality equality = RuntimeEquality.create(RuntimeHelpers.create(), KubernetesCel.OPTIONS);
        List<CelFunctionBinding> bindings = new ArrayList<>();
        for (AddOverload overload : AddOverload.values()) {
            bindings.add(
                    switch (overload) {
                        case ADD_LIST -> CelFunctionBinding.from("add_list", List.class, List.class, Operators::add);
                        case ADD_STRING ->
                            CelFunctionBinding.from("add_string", String.class, String.class, (left, right) -> {
                                Meter.chargeText((long) left.length() + right.length());
                                return left + right;
                            });
                        case ADD_BYTES ->
                            CelFunctionBinding.from(
                                    "add_bytes", CelByteString.class, CelByteString.class, (left, right) -> {
                                        Meter.chargeText((long) left.size() + right.size());
                                        return left.concat(right);
                                    });
                        default -> overload.newFunctionBinding(KubernetesCel.OPTIONS, equality);
                    });
        }
        return bindings;
    }

    @SuppressWarnings("unchecked") // The list of a comprehension takes any item.
    private static List<?> add(List<?> left, List<?> right) {
        // This is the result so far of a map or a filter, which grows in place.
        if (left instanceof ConcatenatedListView) {
            ((List<Object>) left).addAll(right);
            return left;
        }
        if (left.isEmpty() && !(left instanceof LazyList)) {
            return right;
        }
        return left instanceof LazyList list && list.shape.isUnordered()
                ? UnorderedLists.merge(list, right)
                : LazyList.sum(left, right);
    }

    private static Set<CelFunctionBinding> textTest(
            String name, String overload, CelFunctionOverload.Binary<String, String> test) {
        return CelFunctionBinding.fromOverloads(
                name,
                CelFunctionBinding.from(
                        overload,
                        String.class,
                        String.class,
                        (text, part) -> WrappedScalar.of(test.apply(text, part))));
    }

    private static boolean contains(String text, String part) {
        Meter.charge((text.length() + 9L) / 10 * ((part.length() + 9L) / 10));
        return text.contains(part);
    }

    private static boolean startsWith(String text, String prefix) {
        Meter.chargeText(text.length());
        return text.startsWith(prefix);
    }

    private static boolean endsWith(String text, String suffix) {
        Meter.chargeText(text.length());
        return text.endsWith(suffix);
    }
}
