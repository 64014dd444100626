package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.VersionConverter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The code that a server adds to a custom kind. The two consumers fill in an object's defaults in place. */
public record KindHooks(
        @Nullable VersionConverter converter,
        Consumer<ObjectNode> allDefaults,
        Consumer<ObjectNode> companionDefaults) {
    public static final KindHooks NONE = new KindHooks(null, object -> {}, object -> {});

    /** Converts an object that it may change. That can be a partial one, so it gets only the defaults that it cannot do without. */
    ObjectNode convert(ObjectNode object, String apiVersion) {
        companionDefaults.accept(object);
        return converter == null ? object : converter.convert(object, apiVersion);
    }
}
