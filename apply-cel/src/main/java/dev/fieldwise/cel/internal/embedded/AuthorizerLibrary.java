package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.STRING;
import static dev.fieldwise.cel.internal.embedded.ObjectTypes.object;

import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelVarDecl;
import dev.cel.common.types.CelType;
import java.util.List;
import java.util.Map;

/** Declares the library with which an expression asks what a user may do. Nothing implements it. */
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

    private AuthorizerLibrary() {}

    private static CelType type(String name) {
        return object("kubernetes.authorization." + name, Map.of());
    }

    /** The first parameter is the receiver. */
    private static CelFunctionDecl method(CelType result, String name, CelType... parameters) {
        return CelFunctionDecl.newFunctionDeclaration(
                name, CelOverloadDecl.newMemberOverload(parameters[0].name() + "." + name, result, parameters));
    }
}
