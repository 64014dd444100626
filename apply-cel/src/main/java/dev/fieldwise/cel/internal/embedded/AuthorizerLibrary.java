package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.STRING;
import static dev.fieldwise.cel.internal.embedded.ObjectTypes.object;

import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelVarDecl;
import dev.cel.common.types.CelType;
import dev.cel.runtime.CelFunctionBinding;
import dev.fieldwise.cel.internal.library.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The library with which an expression asks what a user may do. Its input has one answer for all questions. */
final class AuthorizerLibrary {
    private static final CelType AUTHORIZER = type("Authorizer");
    private static final CelType PATH = type("PathCheck");
    private static final CelType GROUP = type("GroupCheck");
    private static final CelType RESOURCE = type("ResourceCheck");
    private static final CelType DECISION = type("Decision");

    static final List<CelVarDecl> VARIABLES = List.of(
            CelVarDecl.newVarDeclaration("authorizer", AUTHORIZER),
            CelVarDecl.newVarDeclaration("authorizer.requestResource", RESOURCE));

    static final List<CelFunctionDecl> FUNCTIONS = List.of(
            method(AUTHORIZER, "serviceAccount", AUTHORIZER, STRING, STRING),
            method(PATH, "path", AUTHORIZER, STRING),
            method(GROUP, "group", AUTHORIZER, STRING),
            method(RESOURCE, "resource", GROUP, STRING),
            method(RESOURCE, "subresource", RESOURCE, STRING),
            method(RESOURCE, "namespace", RESOURCE, STRING),
            method(RESOURCE, "name", RESOURCE, STRING),
            method(RESOURCE, "fieldSelector", RESOURCE, STRING),
            method(RESOURCE, "labelSelector", RESOURCE, STRING),
            method(DECISION, "check", PATH, STRING),
            method(DECISION, "check", RESOURCE, STRING),
            method(BOOL, "allowed", DECISION),
            method(STRING, "reason", DECISION),
            method(BOOL, "errored", DECISION),
            method(STRING, "error", DECISION));

    private static final int COST_OF_A_CHECK = 350_000;

    private AuthorizerLibrary() {}

    static List<CelFunctionBinding> bindings() {
        List<CelFunctionBinding> bindings = new ArrayList<>();
        for (CelFunctionDecl function : FUNCTIONS) {
            CelOverloadDecl overload = function.overloads().iterator().next();
            List<Class<?>> parameters = new ArrayList<>(List.of(Map.class));
            parameters.addAll(Collections.nCopies(overload.parameterTypes().size() - 1, String.class));
            String name = function.name();
            bindings.add(CelFunctionBinding.from(
                    overload.overloadId(), parameters, arguments -> call(name, (Map<?, ?>) arguments[0])));
        }
        return bindings;
    }

    private static Object call(String function, Map<?, ?> receiver) {
        if (function.equals("check")) {
            Meter.charge(COST_OF_A_CHECK);
        }
        return switch (function) {
            case "serviceAccount", "allowed" -> Objects.requireNonNullElse(receiver.get(function), receiver);
            case "errored" -> !receiver.containsKey("allowed");
            case "reason", "error" -> receiver.containsKey("allowed") ? "" : "no decision";
            default -> receiver;
        };
    }

    private static CelType type(String name) {
        return object("kubernetes.authorization." + name, Map.of());
    }

    /** The first parameter is the receiver. */
    private static CelFunctionDecl method(CelType result, String name, CelType... parameters) {
        return CelFunctionDecl.newFunctionDeclaration(
                name, CelOverloadDecl.newMemberOverload(parameters[0].name() + "." + name, result, parameters));
    }
}
