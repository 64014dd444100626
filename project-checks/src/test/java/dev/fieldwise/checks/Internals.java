package dev.fieldwise.checks;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every internal package, with the modules besides its own that may use it. */
final class Internals {
    private static final String TABLE = """
            merge.internal                               | schema handler cel server cli
            yaml.internal                                |
            yaml.internal.lines                          | cli
            yaml.internal.merge                          | cli
            schema.internal.plain                        | handler
            schema.internal.regex                        | handler cel
            handler.internal.cel                         | cel
            handler.internal.check                       | server cli
            handler.internal.custom                      | cel
            handler.internal.formats                     | cel
            handler.internal.kinds                       | server cli
            handler.internal.kinds.admissionregistration |
            handler.internal.kinds.apiextensions         |
            handler.internal.kinds.apiregistration       |
            handler.internal.kinds.apps                  |
            handler.internal.kinds.authentication        |
            handler.internal.kinds.authorization         |
            handler.internal.kinds.autoscaling           |
            handler.internal.kinds.batch                 |
            handler.internal.kinds.certificates          |
            handler.internal.kinds.common                |
            handler.internal.kinds.coordination          |
            handler.internal.kinds.core                  | server
            handler.internal.kinds.discovery             |
            handler.internal.kinds.events                | server
            handler.internal.kinds.flowcontrol           |
            handler.internal.kinds.networking            |
            handler.internal.kinds.node                  |
            handler.internal.kinds.pod                   |
            handler.internal.kinds.policy                | server
            handler.internal.kinds.rbac                  |
            handler.internal.kinds.resource              |
            handler.internal.kinds.scheduling            |
            handler.internal.kinds.storage               |
            handler.internal.kinds.volume                |
            handler.internal.kubectl                     |
            handler.internal.model                       | cel cli
            handler.internal.rules                       | cel server
            handler.internal.table                       | server
            cel.internal.embedded                        |
            cel.internal.library                         |
            cel.internal.rules                           |
            server.internal.api                          | cli
            server.internal.auth                         | cli
            server.internal.controllers                  |
            server.internal.harness                      | junit
            server.internal.http                         |
            server.internal.openapi                      |
            server.internal.protobuf                     |
            cli.internal.apply                           |
            cli.internal.batch                           |
            cli.internal.cluster                         |
            cli.internal.common                          |
            cli.internal.conformance                     |
            cli.internal.diff                            |
            cli.internal.merge                           |
            cli.internal.ownership                       |
            cli.internal.schema                          |
            cli.internal.serve                           |
            cli.internal.validate                        |
            """;

    /** By the full names of packages and of Java modules. */
    static final Map<String, Set<String>> USERS = TABLE.lines()
            .map(row -> Stream.of(row.split("[ |]+"))
                    .map(name -> "dev.fieldwise." + name)
                    .toList())
            .collect(toMap(row -> row.get(0), row -> row.stream().skip(1).collect(toSet())));

    private Internals() {}
}
