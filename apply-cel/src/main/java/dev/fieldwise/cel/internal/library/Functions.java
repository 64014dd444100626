package dev.fieldwise.cel.internal.library;

import dev.cel.bundle.CelBuilder;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.exceptions.CelNumericOverflowException;
import dev.cel.common.exceptions.CelOverloadNotFoundException;
import dev.cel.common.types.CelType;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;

/** Collects functions, so that the signature and the code of each are written in one place. */
final class Functions {
    private final Set<StandardFunction> boundByCaller;
    private final Set<StandardFunction> replaced = EnumSet.noneOf(StandardFunction.class);
    private final Map<String, List<CelOverloadDecl>> declarations = new LinkedHashMap<>();
    private final Map<String, List<CelFunctionBinding>> bindings = new LinkedHashMap<>();

    Functions(Set<StandardFunction> boundByCaller) {
        this.boundByCaller = boundByCaller;
    }

    /** A function that is called as {@code name(a, b)}. */
    Overloads global(String name, Type<?> result) {
        return declared(name, result, false);
    }

    /** A function that is called as {@code a.name(b)}. */
    Overloads method(String name, Type<?> result) {
        return declared(name, result, true);
    }

    /** New code for every overload of a standard function. Its signatures stay. */
    Overloads replace(StandardFunction function, String name) {
        replaced.add(function);
        return new Overloads((parameters, code) -> {
            if (!boundByCaller.contains(function)) {
                bind(name, parameters, code);
            }
        });
    }

    /** The standard functions whose code still comes from dev.cel. */
    Set<StandardFunction> untouched() {
        Set<StandardFunction> untouched = EnumSet.allOf(StandardFunction.class);
        untouched.removeAll(replaced);
        untouched.removeAll(boundByCaller);
        return untouched;
    }

    List<CelFunctionDecl> declarations() {
        return declarations.entrySet().stream()
                .map(function -> CelFunctionDecl.newFunctionDeclaration(function.getKey(), function.getValue()))
                .toList();
    }

    void bindIn(CelBuilder builder) {
        bindings.forEach(
                (name, overloads) -> builder.addFunctionBindings(CelFunctionBinding.fromOverloads(name, overloads)));
    }

    private Overloads declared(String name, Type<?> result, boolean isMethod) {
        return new Overloads((parameters, code) -> {
            String id = bind(name, parameters, code);
            List<CelType> types = parameters.stream().map(Type::cel).toList();
            declarations
                    .computeIfAbsent(name, unused -> new ArrayList<>())
                    .add(
                            isMethod
                                    ? CelOverloadDecl.newMemberOverload(id, result.cel(), types)
                                    : CelOverloadDecl.newGlobalOverload(id, result.cel(), types));
        });
    }

    @SuppressWarnings("Immutable") // the code is a pure function, which its type cannot say
    private String bind(String name, List<Type<?>> parameters, Function<Object[], Object> code) {
        List<CelFunctionBinding> overloads = bindings.computeIfAbsent(name, unused -> new ArrayList<>());
        String id = name + "#" + overloads.size();
        List<Class<?>> classes = parameters.stream().<Class<?>>map(Type::java).toList();
        // dev.cel can choose among overloads of one or two parameters at run time only if they are bound as such.
        overloads.add(
                switch (classes.size()) {
                    case 1 -> CelFunctionBinding.from(id, classes.get(0), only -> call(name, code, only));
                    case 2 ->
                        CelFunctionBinding.from(
                                id, classes.get(0), classes.get(1), (first, second) -> call(name, code, first, second));
                    default -> CelFunctionBinding.from(id, classes, arguments -> call(name, code, arguments));
                });
        return id;
    }

    /** Causes are dropped, as the JDK's messages quote values. So would dev.cel, for an exception that is not its own. */
    private static Object call(String name, Function<Object[], Object> code, Object... arguments) {
        try {
            return code.apply(arguments);
        } catch (ArithmeticException overflow) {
            throw new CelNumericOverflowException(name + " gives a number that is out of range");
        } catch (ClassCastException itemOfAnotherType) {
            throw new CelOverloadNotFoundException(name);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException | DateTimeException e) {
            throw new CelInvalidArgumentException(name + " cannot take the value that it was given");
        }
    }
}
