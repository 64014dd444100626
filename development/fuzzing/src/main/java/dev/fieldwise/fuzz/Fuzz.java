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
    static final Map<String, Consumer<byte[]>> TARGETS = Map.ofEntries(
            Map.entry("paths", text(Texts::path)),
            Map.entry("fields-v1", text(Texts::fieldsV1Name)),
            Map.entry("quantities", text(Texts::quantity)),
            Map.entry("selectors", text(Texts::selectors)),
            Map.entry("yaml", text(Yaml::readAndWrite)),
            Map.entry("text-merge", text(Yaml::merge)),
            Map.entry("schemas", text(Writes::schema)),
            Map.entry("strategic-patch", text(Writes::strategicPatch)),
            Map.entry("writes", text(Writes::history)),
            Map.entry("protobuf", Writes::protobuf));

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
