package dev.fieldwise.yaml.internal;

import java.util.List;
import java.util.stream.Stream;

/** Spreads work on many documents over the cores. */
public final class Cores {
    /** Fewer are done before a thread has started. */
    private static final int FEWEST = 32;

    private Cores() {}

    /** An ordered stream, which is parallel if that pays. */
    public static <T> Stream<T> share(List<T> documents) {
        return documents.size() < FEWEST ? documents.stream() : documents.parallelStream();
    }
}
