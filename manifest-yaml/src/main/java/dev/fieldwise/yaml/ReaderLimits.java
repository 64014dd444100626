package dev.fieldwise.yaml;

/** Past these, a text is refused. docs/limits.md states them. */
final class ReaderLimits {
    static final int DEPTH = 256;
    static final int VALUES = 2_000_000;
    static final int ALIASED_VALUES = 250_000;
    static final int ALIASED_CHARACTERS = 16 << 20;

    private ReaderLimits() {}

    static void checkSize(long size, String source) {
        if (size > ManifestReader.LARGEST_FILE) {
            throw ManifestException.pastLimit(
                    Position.of(source), "the file is larger than " + (ManifestReader.LARGEST_FILE >> 20) + " MiB");
        }
    }

    static void checkDepth(int depth, Position position) {
        if (depth > DEPTH) {
            throw ManifestException.pastLimit(position, "values are nested more than " + DEPTH + " deep");
        }
    }

    /** A long text is counted before anything is built from it, so that refusing it takes no memory. */
    static boolean needsCounting(String text) {
        return text.length() > VALUES;
    }

    static void checkCount(int values, String source) {
        if (values > VALUES) {
            throw ManifestException.pastLimit(
                    Position.of(source), "the file holds more than " + VALUES + " values; split it into several");
        }
    }

    static void checkAliased(int values, long characters, Position alias) {
        if (values > ALIASED_VALUES || characters > ALIASED_CHARACTERS) {
            throw ManifestException.pastLimit(
                    alias,
                    "aliases expand to more than "
                            + (values > ALIASED_VALUES
                                    ? ALIASED_VALUES + " values"
                                    : (ALIASED_CHARACTERS >> 20) + " Mi characters"));
        }
    }
}
