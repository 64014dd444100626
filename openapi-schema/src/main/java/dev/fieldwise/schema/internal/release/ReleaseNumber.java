package dev.fieldwise.schema.internal.release;

import dev.fieldwise.merge.internal.JsonLines;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A minor release of Kubernetes 1, which stands for its newest patch. */
public record ReleaseNumber(int minor) {
    public static final ReleaseNumber OLDEST = new ReleaseNumber(32);
    public static final ReleaseNumber NEWEST = new ReleaseNumber(37);

    /** The newest that was held against a real server. Its tables are stored whole. */
    public static final ReleaseNumber DEFAULT = new ReleaseNumber(34);

    private static final Pattern SPELLING = Pattern.compile("v?1\\.(\\d{1,3})(\\.\\d+)?([-+].*)?");

    /**
     * Reads {@code 1.33}, and also what clusters call themselves, such as {@code v1.33.4-eks-1} or {@code 1.33+}.
     *
     * @throws IllegalArgumentException if it names no release
     */
    public static ReleaseNumber parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a release of Kubernetes, such as " + DEFAULT);
        }
        return new ReleaseNumber(Integer.parseInt(parts.group(1)));
    }

    /** From the oldest to the newest. */
    public static List<ReleaseNumber> bundled() {
        return IntStream.rangeClosed(OLDEST.minor, NEWEST.minor)
                .mapToObj(ReleaseNumber::new)
                .toList();
    }

    public ReleaseNumber nearestBundled() {
        return new ReleaseNumber(Math.max(OLDEST.minor, Math.min(NEWEST.minor, minor)));
    }

    /** The next one on the way to the default, from whose tables those of this one are stored as differences. */
    public ReleaseNumber neighbour() {
        return new ReleaseNumber(minor + Integer.signum(DEFAULT.minor - minor));
    }

    /** A table such as {@code kubernetes-index}, as it is in this release. Only the caller's module can open its files. */
    public JsonLines table(String name, Function<String, @Nullable InputStream> open) {
        InputStream file = open.apply(fileOf(name));
        return minor == DEFAULT.minor
                ? new JsonLines(file)
                : neighbour().table(name, open).patch(file);
    }

    public String fileOf(String table) {
        return table + "-" + this + ".tsv";
    }

    /** A record's own is generated on first use, which a short command feels. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReleaseNumber release && release.minor == minor;
    }

    @Override
    public int hashCode() {
        return minor;
    }

    @Override
    public String toString() {
        return "1." + minor;
    }
}
