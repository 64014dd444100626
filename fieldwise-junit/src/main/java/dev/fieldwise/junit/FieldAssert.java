package dev.fieldwise.junit;

import dev.fieldwise.merge.FieldPath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on who owns a field, from {@link ApplyServerAssert#field}. Its owners are the managers that own it, anything in it, or
 * an atomic value around it, by any operation and through any subresource.
 */
public final class FieldAssert extends AbstractAssert<FieldAssert, FieldPath> {
    private final OwnedField field;

    FieldAssert(OwnedField field) {
        super(field.path(), FieldAssert.class);
        this.field = field;
    }

    /** Checks that a manager is among the owners. */
    public FieldAssert isOwnedBy(String manager) {
        return check(field.owners().contains(manager), "to be owned by " + Messages.names(List.of(manager)));
    }

    /** Checks that each of these managers is an owner, and no other is. */
    public FieldAssert isOwnedOnlyBy(String manager, String... others) {
        Set<String> expected = new HashSet<>(List.of(others));
        expected.add(manager);
        return check(field.owners().equals(expected), "to be owned only by " + Messages.names(expected));
    }

    /** Checks that a manager has written the object, and is not among the owners. */
    public FieldAssert isNotOwnedBy(String manager) {
        String name = Messages.names(List.of(manager));
        if (!field.writers().contains(manager)) {
            throw failure(
                    "%s has never written %s, so it could own nothing. Its writers are %s",
                    name, field.object(), Messages.names(field.writers()));
        }
        return check(!field.owners().contains(manager), "not to be owned by " + name);
    }

    private FieldAssert check(boolean holds, String expectation) {
        if (!holds) {
            throw failure(
                    "expected %s of %s %s, but it is owned by %s",
                    actual, field.object(), expectation, Messages.names(field.owners()));
        }
        return this;
    }
}
