package dev.fieldwise.cel.internal.rules;

import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.CelValue;

/**
 * A scalar that dev.cel only has to unwrap. It would otherwise test each one, twice, for being each sort of collection, and
 * that is much of the time that a short rule takes.
 */
@SuppressWarnings("Immutable") // It holds only scalars.
final class WrappedScalar extends CelValue {
    private static final WrappedScalar TRUE = new WrappedScalar(true);
    private static final WrappedScalar FALSE = new WrappedScalar(false);

    private final Object scalar;

    private WrappedScalar(Object scalar) {
        this.scalar = scalar;
    }

    static CelValue of(boolean value) {
        return value ? TRUE : FALSE;
    }

    static CelValue of(Object value) {
        return value instanceof CelValue view ? view : new WrappedScalar(value);
    }

    @Override
    public Object value() {
        return scalar;
    }

    @Override
    public boolean isZeroValue() {
        return false;
    }

    @Override
    public CelType celType() {
        return SimpleType.DYN;
    }
}
