package dev.fieldwise.manifests;

import java.util.List;
import java.util.function.Consumer;

/** Hears how far long work has come. */
@FunctionalInterface
public interface Progress {
    /** Hears nothing. */
    Progress SILENT = (activity, done, total) -> {};

    /** One more item is done. The activity is such as {@code reading files}. */
    void advance(String activity, int done, int total);

    /** Does something for each item, and counts them off. */
    default <T> void forEach(String activity, List<T> items, Consumer<? super T> action) {
        int done = 0;
        for (T item : items) {
            action.accept(item);
            advance(activity, ++done, items.size());
        }
    }
}
