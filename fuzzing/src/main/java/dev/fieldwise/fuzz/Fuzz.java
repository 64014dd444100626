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
    static final Map<String, Consumer<String>> TARGETS = Map.of(
            "paths",
            Texts::path,
            "fields-v1",
            Texts::fieldsV1Name,
            "quantities",
            Texts::quantity,
            "selectors",
            Texts::selectors,
            "yaml",
            Yaml::readAndWrite,
            "text-merge",
            Yaml::merge,
            "schemas",
            Writes::schema,
            "strategic-patch",
            Writes::strategicPatch,
            "writes",
            Writes::history);

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        requireNonNull(TARGETS.get(System.getProperty("fuzz.target"))).accept(new String(input, UTF_8));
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
