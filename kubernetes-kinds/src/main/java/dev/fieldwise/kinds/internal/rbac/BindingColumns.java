package dev.fieldwise.kinds.internal.rbac;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.function.Function;

/** What {@code kubectl get} shows of a RoleBinding and of a ClusterRoleBinding. */
final class BindingColumns {
    private BindingColumns() {}

    static List<Column> all() {
        return List.of(
                Column.NAME,
                Column.of("Role", row -> row.text("roleRef.kind") + "/" + row.text("roleRef.name")),
                Column.AGE,
                subjects("User", subject -> subject.text("name")),
                subjects("Group", subject -> subject.text("name")),
                subjects("ServiceAccount", subject -> subject.text("namespace") + "/" + subject.text("name")));
    }

    private static Column subjects(String kind, Function<Row, String> name) {
        return Column.of(
                        kind + "s",
                        row -> row.items("subjects").stream()
                                .filter(subject -> subject.text("kind").equals(kind))
                                .map(name)
                                .collect(joining(", ")))
                .wide();
    }
}
