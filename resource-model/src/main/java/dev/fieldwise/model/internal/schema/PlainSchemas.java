package dev.fieldwise.model.internal.schema;

import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.internal.plain.PlainSchema;
import java.util.Optional;

/** Tells the kinds that follow OpenAPI's own rules from those that follow a CRD's. */
public final class PlainSchemas {
    private PlainSchemas() {}

    /** The schema as it is written, of which this one is the outline. It is empty where Kubernetes' rules hold. */
    public static Optional<PlainSchema> behind(Schema schema) {
        return schema.reference() instanceof PlainSchema.Source source ? source.plainSchema() : Optional.empty();
    }
}
