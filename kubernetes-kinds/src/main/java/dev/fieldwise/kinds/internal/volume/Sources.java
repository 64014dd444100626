package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Union;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The alternative sources of a volume. The server checks the first that is set, in its own order, and forbids the rest. */
final class Sources {
    /** The server's causes misspell these. */
    private static final Map<String, String> CAUSES = Map.of("cephfs", "cephFS", "downwardAPI", "downwarAPI");

    private final List<String> order;
    private final String[] alphabetical;

    Sources(String... order) {
        this.order = List.of(order);
        this.alphabetical = Stream.of(order).sorted().toArray(String[]::new);
    }

    /** Returns the source that is left to check, if there is one. */
    List<Field> exactlyOne(Field holder) {
        Union union = holder.union(alphabetical).atLeastOne();
        if (union.chosen().size() < 2) {
            return union.chosen();
        }
        List<Field> chosen = inOrder(holder);
        String second = chosen.get(1).name();
        union.atMostOne(holder.causeAt(holder, CAUSES.getOrDefault(second, second)));
        return chosen.subList(0, 1);
    }

    List<Field> inOrder(Field holder) {
        return order.stream().map(holder::get).filter(Field::isSet).toList();
    }

    boolean includes(String name) {
        return order.contains(name);
    }

    Sources without(String name) {
        return new Sources(order.stream().filter(other -> !other.equals(name)).toArray(String[]::new));
    }
}
