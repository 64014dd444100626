package dev.fieldwise.kinds.internal.rbac;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.function.Function;

/** What Kubernetes does to a RoleBinding or a ClusterRoleBinding. */
public enum RoleBindings implements Strategy {
    NAMESPACED,
    CLUSTER_WIDE;

    private static final String RBAC_GROUP = "rbac.authorization.k8s.io";

    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT).nameFormat(Names.PATH_SEGMENT).columns(RoleBindings::columns);
    }

    @Override
    public void fillDefaults(Draft binding) {
        for (Draft subject : binding.each("subjects")) {
            if (subject.is("kind", "User", "Group")) {
                subject.fill("apiGroup", RBAC_GROUP);
            }
        }
    }

    @Override
    public void validate(Field binding) {
        Field role = binding.get("roleRef");
        role.get("apiGroup").oneOf(RBAC_GROUP);
        role.get("kind")
                .orZero()
                .oneOf(this == NAMESPACED ? new String[] {"Role", "ClusterRole"} : new String[] {"ClusterRole"});
        role.get("name").required().matches(Names.PATH_SEGMENT);
        binding.get("subjects").items().forEach(this::validateSubject);
    }

    @Override
    public void validateUpdate(Field binding) {
        binding.get("roleRef").immutable();
    }

    private void validateSubject(Field subject) {
        Field name = subject.get("name").required();
        Field kind = subject.get("kind").orZero().oneOf("ServiceAccount", "User", "Group");
        if (kind.is("ServiceAccount")) {
            name.matches(Names.DNS_SUBDOMAIN);
            subject.get("apiGroup").as(Reason.NOT_SUPPORTED).forbidden("for a ServiceAccount");
            if (this == CLUSTER_WIDE) {
                subject.get("namespace").required();
            }
        } else if (kind.is("User", "Group")) {
            subject.get("apiGroup").oneOf(RBAC_GROUP);
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of("Role", row -> row.text("roleRef.kind") + "/" + row.text("roleRef.name")),
                Column.AGE,
                subjectColumn("User", subject -> subject.text("name")),
                subjectColumn("Group", subject -> subject.text("name")),
                subjectColumn("ServiceAccount", subject -> subject.text("namespace") + "/" + subject.text("name")));
    }

    private static Column subjectColumn(String kind, Function<Row, String> name) {
        return Column.of(
                        kind + "s",
                        row -> row.items("subjects").stream()
                                .filter(subject -> subject.text("kind").equals(kind))
                                .map(name)
                                .collect(joining(", ")))
                .wide();
    }
}
