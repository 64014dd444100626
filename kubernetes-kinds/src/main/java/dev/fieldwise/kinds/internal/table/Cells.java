package dev.fieldwise.kinds.internal.table;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.model.internal.selectors.Selector;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Lists, labels and selectors as the text of one cell. */
public final class Cells {
    private Cells() {}

    public static String joined(Collection<String> texts, String ifEmpty) {
        return texts.isEmpty() ? ifEmpty : String.join(",", texts);
    }

    /** The first few, and how many more there are. */
    public static String firstOf(List<String> texts, int most, String separator) {
        return texts.stream().limit(most).collect(joining(separator)) + more(texts.size() - most);
    }

    public static String more(int count) {
        return count > 0 ? " + " + count + " more..." : "";
    }

    /** Those that are not empty, with a separator between them. */
    public static String present(String separator, String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(joining(separator));
    }

    public static Column labels(String name, String path) {
        return Column.of(name, row -> orNone(Selector.ofLabels(row.get(path).json())));
    }

    public static Column selector(String name, String path) {
        return Column.of(name, row -> selector(row.get(path)));
    }

    /** A label selector in the syntax of {@code kubectl -l}, by key. */
    public static String selector(Row selector) {
        return orNone(Selector.of(selector.json()));
    }

    /** The names of the containers of a Pod template. */
    public static Column containers(String template) {
        return ofContainers("Containers", template, "name");
    }

    public static Column images(String template) {
        return ofContainers("Images", template, "image");
    }

    /** The addresses that a Service or an Ingress was given, each once. */
    public static List<String> loadBalancers(Row row) {
        return row.each("status.loadBalancer.ingress", point -> point.text("ip", point.text("hostname"))).stream()
                .filter(address -> !address.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    private static Column ofContainers(String name, String template, String member) {
        return Column.of(name, row -> joined(row.each(template + ".spec.containers", each -> each.text(member)), ""));
    }

    private static String orNone(Selector selector) {
        return selector.isEmpty() ? Column.NONE : selector.toString();
    }

    /** All columns of a ReplicaSet. A ReplicationController's differ only in the selector. */
    public static List<Column> ofReplicaSet(Column selector) {
        return List.of(
                Column.NAME,
                Column.number("Desired", "spec.replicas"),
                Column.number("Current", "status.replicas"),
                Column.number("Ready", "status.readyReplicas"),
                Column.AGE,
                containers("spec.template").wide(),
                images("spec.template").wide(),
                selector.wide());
    }
}
