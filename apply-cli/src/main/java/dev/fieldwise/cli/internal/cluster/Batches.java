package dev.fieldwise.cli.internal.cluster;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a list up, so that neither a command line nor an answer grows too long. */
final class Batches {
    private Batches() {}

    static <T> List<List<T>> of(List<T> items, int size) {
        return IntStream.iterate(0, start -> start < items.size(), start -> start + size)
                .mapToObj(start -> items.subList(start, Math.min(items.size(), start + size)))
                .toList();
    }
}
