package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A random file of maps, lists with and without keys, and scripts. Either side, or both, may change each of its values. */
record RandomValues(long seed) {
    /** With the edits of these sides. Where both made one, the first wins. */
    String print(Side... editors) {
        return new Printer(new Random(seed), List.of(editors)).file();
    }

    private static final class Printer {
        private final Random random;
        private final List<Side> editors;
        private int counter;

        Printer(Random random, List<Side> editors) {
            this.random = random;
            this.editors = editors;
        }

        String file() {
            return String.join("---\n", several(() -> "name: d" + counter++ + "\n" + members("")));
        }

        private String members(String indent) {
            return String.join("", several(() -> member(indent))) + indent + "args:\n"
                    + String.join("", several(() -> indent + "- " + value() + "\n"));
        }

        private String member(String indent) {
            String inner = indent + "  ";
            return indent + "k" + counter++ + ":"
                    + switch (random.nextInt(indent.length() < 4 ? 5 : 2)) {
                        case 0 -> " " + value() + "\n";
                        case 1 -> " |\n" + String.join("", several(() -> inner + value() + "\n"));
                        case 2 -> "\n" + members(inner);
                        case 3 -> items(indent, "name", inner);
                        default -> items(indent, "id", inner);
                    };
        }

        private String items(String indent, String key, String inner) {
            return "\n"
                    + String.join("", several(() -> indent + "- " + key + ": i" + counter++ + "\n" + members(inner)));
        }

        private String value() {
            String flag = "--flag" + counter++ + "=";
            Set<Side> changers = random.nextBoolean()
                    ? Set.of()
                    : List.of(Set.of(Side.OURS), Set.of(Side.THEIRS), Set.of(Side.OURS, Side.THEIRS))
                            .get(random.nextInt(3));
            return flag
                    + editors.stream().filter(changers::contains).findFirst().orElse(Side.BASE);
        }

        private List<String> several(Supplier<String> part) {
            return Stream.generate(part).limit(1 + random.nextInt(3)).toList();
        }
    }
}
