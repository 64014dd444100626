package dev.fieldwise.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The entry point for Jazzer. A target fails by throwing anything that it does not expect. */
public final class Fuzz {
    /** Each has a folder of this name in {@code inputs}. */
    static final Map<String, Consumer<byte[]>> TARGETS = Map.of(
            "paths",
            text(Texts::path),
            "fields-v1",
            text(Texts::fieldsV1Name),
            "quantities",
            text(Texts::quantity),
            "selectors",
            text(Texts::selectors),
            "yaml",
            text(Yaml::readAndWrite),
            "text-merge",
            text(Yaml::merge),
            "schemas",
            text(Writes::schema),
            "strategic-patch",
            text(Writes::strategicPatch),
            "writes",
            text(Writes::history),
            "protobuf",
            Bodies::protobuf);

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        requireNonNull(TARGETS.get(System.getProperty("fuzz.target"))).accept(input);
    }

    private static Consumer<byte[]> text(Consumer<String> target) {
        return input -> target.accept(new String(input, UTF_8));
    }

    /** The result, unless the call throws that very class. A NumberFormatException does not pass for its superclass. */
    static <T> Optional<T> unlessRefused(Class<? extends RuntimeException> documented, Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (RuntimeException e) {
            if (e.getClass() != documented) {
                throw e;
            }
            return Optional.empty();
        }
    }

    static void check(boolean holds, String property) {
        if (!holds) {
            throw new IllegalStateException("it is not so that " + property);
        }
    }
}
