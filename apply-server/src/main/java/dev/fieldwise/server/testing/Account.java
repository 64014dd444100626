package dev.fieldwise.server.testing;

import dev.fieldwise.server.access.Attributes;
import java.util.List;

/** A service account that an operator runs as. What it has needed is remembered across resets. */
public interface Account {
    /** Such as {@code system:serviceaccount:shop:operator}. */
    String username();

    /**
     * The text of a kubeconfig with its namespace, and a token that outlasts resets. Keep it out of logs.
     *
     * @throws IllegalStateException over plain HTTP, where every client is the admin
     */
    String kubeconfig();

    /** What it has been refused. */
    List<Attributes> refusals();

    /** What the bindings that name it grant, and no request has needed. A wildcard is always among them. */
    List<Attributes> unusedGrants();

    /** The YAML of the least roles and bindings that allow all that it has asked for. They name no single objects. */
    String leastRoles();
}
