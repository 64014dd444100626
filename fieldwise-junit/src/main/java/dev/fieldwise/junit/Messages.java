package dev.fieldwise.junit;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Parts of failure messages. */
final class Messages {
    private static final int MOST_LINES = 20;

    private Messages() {}

    static String names(Collection<String> managers) {
        return managers.isEmpty()
                ? "nobody"
                : managers.stream()
                        .distinct()
                        .sorted()
                        .map(name -> '"' + name + '"')
                        .collect(Collectors.joining(", "));
    }

    static String lines(List<?> items) {
        List<String> lines =
                items.stream().map(item -> "\n  " + item).distinct().toList();
        String rest = lines.size() > MOST_LINES ? "\n  and " + (lines.size() - MOST_LINES) + " more" : "";
        return lines.stream().limit(MOST_LINES).collect(Collectors.joining()) + rest;
    }
}
