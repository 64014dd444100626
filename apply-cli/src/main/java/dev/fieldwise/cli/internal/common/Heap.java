package dev.fieldwise.cli.internal.common;

/** Input that is within every limit can still be too much for a small heap. */
public final class Heap {
    private Heap() {}

    public static String shortage() {
        return "the input needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB of memory that Java has; allow more, as with JAVA_OPTS=-Xmx4g";
    }
}
