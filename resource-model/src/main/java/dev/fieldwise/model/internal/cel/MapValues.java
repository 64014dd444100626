package dev.fieldwise.model.internal.cel;

import dev.fieldwise.schema.model.Schema;
import org.jspecify.annotations.Nullable;

/** Tells a map from an object that only allows other members. */
public final class MapValues {
    private MapValues() {}

    /** The schema of {@code additionalProperties}. It is null if that is absent, or is {@code true}. */
    public static @Nullable Schema schemaOf(Schema object) {
        Schema declared = object.resolved().additionalProperties();
        if (declared == null) {
            return null;
        }
        Schema values = declared.resolved();
        boolean saysAnything = values.type() != Schema.Type.ANY
                || values.tags().intOrString()
                || values.tags().preserveUnknownFields();
        return saysAnything ? declared : null;
    }
}
