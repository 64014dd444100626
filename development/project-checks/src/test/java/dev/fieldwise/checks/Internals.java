package dev.fieldwise.checks;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every internal package, with the modules besides its own that may use it. */
final class Internals {
    private static final String TABLE = """
            merge.internal                       | schema model kinds handler cel admission manifests server cli
            yaml.internal                        | manifests
            yaml.internal.lines                  | manifests cli
            yaml.internal.merge                  | manifests
            schema.internal.lint                 |
            schema.internal.outline              |
            schema.internal.plain                | model
            schema.internal.reading              |
            schema.internal.regex                | model kinds cel
            schema.internal.release              | model kinds handler admission manifests server cli
            schema.internal.topology             | model
            model.internal.cel                   | kinds cel admission cli
            model.internal.check                 | kinds handler admission manifests server cli
            model.internal.formats               | kinds handler cel manifests server
            model.internal.rules                 | kinds handler cel admission manifests server
            model.internal.schema                | kinds handler admission
            model.internal.selectors             | kinds handler admission manifests server
            model.internal.types                 | kinds handler cel admission manifests server cli
            kinds.internal.admissionregistration |
            kinds.internal.apiextensions         |
            kinds.internal.apiregistration       |
            kinds.internal.apps                  |
            kinds.internal.autoscaling           |
            kinds.internal.batch                 |
            kinds.internal.certificates          | server cli
            kinds.internal.common                | admission
            kinds.internal.coordination          |
            kinds.internal.core                  | admission server
            kinds.internal.discovery             |
            kinds.internal.events                | handler server
            kinds.internal.flowcontrol           |
            kinds.internal.networking            |
            kinds.internal.node                  |
            kinds.internal.pod                   | admission
            kinds.internal.policy                | server
            kinds.internal.rbac                  |
            kinds.internal.release               | handler manifests server cli
            kinds.internal.resource              |
            kinds.internal.review                |
            kinds.internal.scheduling            | admission
            kinds.internal.storage               |
            kinds.internal.strategy              | handler manifests server cli
            kinds.internal.table                 | server
            kinds.internal.volume                |
            handler.internal.admission           | admission server
            handler.internal.custom              |
            handler.internal.kubectl             | manifests
            handler.internal.protocol            | cli
            cel.internal.cost                    |
            cel.internal.embedded                |
            cel.internal.library                 |
            cel.internal.rules                   |
            admission.internal                   |
            admission.internal.classes           |
            admission.internal.limits            |
            admission.internal.podsecurity       |
            admission.internal.policy            |
            admission.internal.quota             | manifests server
            manifests.internal.admission         | cli
            manifests.internal.compare           | cli
            manifests.internal.credentials       | cli
            manifests.internal.deployers         | cli
            manifests.internal.kustomize         | cli
            manifests.internal.live              | cli
            manifests.internal.objects           | cli
            manifests.internal.text              | cli
            server.internal.auth                 | cli
            server.internal.bootstrap            |
            server.internal.controllers          |
            server.internal.discovery            |
            server.internal.events               |
            server.internal.harness              | junit
            server.internal.hooks                |
            server.internal.http                 |
            server.internal.openapi              |
            server.internal.protobuf             |
            server.internal.rbac                 |
            server.internal.registry             |
            server.internal.status               |
            server.internal.storage              |
            server.internal.watch                |
            server.internal.webhooks             |
            cli.internal.apply                   |
            cli.internal.batch                   |
            cli.internal.cluster                 |
            cli.internal.common                  |
            cli.internal.conformance             |
            cli.internal.diff                    |
            cli.internal.merge                   |
            cli.internal.ownership               |
            cli.internal.schema                  |
            cli.internal.serve                   |
            cli.internal.sources                 |
            """;

    /** By the full names of packages and of Java modules. */
    static final Map<String, Set<String>> USERS = TABLE.lines()
            .map(row -> Stream.of(row.split("[ |]+"))
                    .map(name -> "dev.fieldwise." + name)
                    .toList())
            .collect(toMap(row -> row.get(0), row -> row.stream().skip(1).collect(toSet())));

    private Internals() {}
}
