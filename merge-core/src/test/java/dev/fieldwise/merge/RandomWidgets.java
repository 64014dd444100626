package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Configs without null or empty containers, from so few values that managers often collide. */
final class RandomWidgets {
    private final Random random;

    RandomWidgets(long seed) {
        random = new Random(seed);
    }

    String manager() {
        return one("ana", "bot", "ci");
    }

    boolean coin() {
        return random.nextBoolean();
    }

    ObjectNode config() {
        return Fixtures.widget(some(
                "{",
                "}",
                "a: " + text(),
                "b: " + text(),
                "tags: " + some("[", "]", "'p'", "'q'", "1", "true"),
                "args: " + some("[", "]", "'-v'", "'-q'"),
                "ports: "
                        + some(
                                "[",
                                "]",
                                "{port: 53, protocol: 'UDP'}",
                                "{port: 53, v: " + text() + "}",
                                "{port: 80" + one("", ", v: 'x'") + "}"),
                "data: " + map(),
                "whole: " + map(),
                "tree: " + tree("root", 2),
                "free: " + some("{", "}", "k: " + text(), "list: [" + text() + "]", "deep: " + map())));
    }

    private String tree(String name, int depth) {
        String children =
                depth == 0 || coin() ? "" : ", children: " + some("[", "]", tree("l", depth - 1), tree("r", depth - 1));
        return "{name: '" + name + "'" + one("", ", v: " + text()) + children + "}";
    }

    private String map() {
        return some("{", "}", "k1: " + text(), "'k/2': " + text());
    }

    private String text() {
        return one("'x'", "'y'");
    }

    private String one(String... options) {
        return options[random.nextInt(options.length)];
    }

    private String some(String open, String close, String... parts) {
        List<String> shuffled = new ArrayList<>(List.of(parts));
        Collections.shuffle(shuffled, random);
        return open + String.join(", ", shuffled.subList(0, 1 + random.nextInt(parts.length))) + close;
    }
}
