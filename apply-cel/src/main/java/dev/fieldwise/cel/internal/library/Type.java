package dev.fieldwise.cel.internal.library;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.OpaqueType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import dev.cel.common.values.CelByteString;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A CEL type, with the class that its values have at run time. */
record Type<T>(CelType cel, Class<T> java) {
    static final Type<Boolean> BOOL = new Type<>(SimpleType.BOOL, Boolean.class);
    static final Type<Long> INT = new Type<>(SimpleType.INT, Long.class);
    static final Type<UnsignedLong> UINT = new Type<>(SimpleType.UINT, UnsignedLong.class);
    static final Type<Double> DOUBLE = new Type<>(SimpleType.DOUBLE, Double.class);
    static final Type<String> STRING = new Type<>(SimpleType.STRING, String.class);
    static final Type<CelByteString> BYTES = new Type<>(SimpleType.BYTES, CelByteString.class);
    static final Type<Duration> DURATION = new Type<>(SimpleType.DURATION, Duration.class);
    static final Type<Instant> TIMESTAMP = new Type<>(SimpleType.TIMESTAMP, Instant.class);
    static final Type<Object> DYN = new Type<>(SimpleType.DYN, Object.class);

    /** Any type, but the same one throughout a signature. */
    static final Type<Object> ITEM = of(TypeParamType.create("T"));

    static Type<Object> of(CelType type) {
        return new Type<>(type, Object.class);
    }

    static <T> Type<T> opaque(String name, Class<T> java) {
        return new Type<>(OpaqueType.create(name), java);
    }

    /** A list that comes through {@code dyn} can hold anything, so the class of the items is left open. */
    @SuppressWarnings("unchecked")
    Type<List<?>> list() {
        return new Type<>(ListType.create(cel), (Class<List<?>>) (Class<?>) List.class);
    }

    Type<Object> optional() {
        return of(OptionalType.create(cel));
    }

    T cast(Object value) {
        return java.cast(value);
    }
}
