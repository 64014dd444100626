package dev.fieldwise.yaml;

/** Past these, a file is refused. */
final class Limits {
    static final int DEPTH = 256;
    static final int ALIASED_NODES = 1_000_000;

    private Limits() {}

    static void checkDepth(int depth, Position position) {
        if (depth > DEPTH) {
            throw new ManifestException(position, "values are nested more than " + DEPTH + " deep");
        }
    }
}
