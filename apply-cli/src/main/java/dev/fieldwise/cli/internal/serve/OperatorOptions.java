package dev.fieldwise.cli.internal.serve;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import dev.fieldwise.server.testing.Account;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for testing an operator. */
final class OperatorOptions {
    @Option(
            names = "--ready-workloads",
            arity = "0..1",
            fallbackValue = "0s",
            paramLabel = "DELAY",
            description =
                    "As --controllers, and also mark Deployments, StatefulSets, DaemonSets and Jobs as rolled out, with no Pods: at once, or after a delay such as 5s or 500ms.")
    @Nullable
    String readyWorkloads;

    @Option(
            names = "--rbac",
            paramLabel = "FILE",
            description = "Roles, bindings and service accounts to create at the start. Repeatable.")
    List<String> rbac = new ArrayList<>();

    @Option(
            names = "--least-roles-out",
            paramLabel = "FILE",
            description = "When the server is stopped, write there the least roles that its service accounts needed.")
    @Nullable
    Path leastRolesOut;

    @Option(
            names = "--route-service",
            paramLabel = "NAMESPACE/NAME=PORT|URL",
            description = "Where the webhooks of a Service listen. A port means TLS on loopback. Repeatable.")
    List<String> routes = new ArrayList<>();

    @Option(
            names = "--webhook-host",
            paramLabel = "HOST",
            description = "A host beside loopback that a webhook's URL may name. Repeatable.")
    List<String> webhookHosts = new ArrayList<>();

    void configure(ApplyServerBuilder builder, InputFiles files) {
        if (readyWorkloads != null) {
            builder.readyWorkloads(delayOf(readyWorkloads));
        }
        if (leastRolesOut != null) {
            if (!Files.isWritable(leastRolesOut.toAbsolutePath().resolveSibling("."))) {
                throw new BadInputException("--least-roles-out: the folder of " + leastRolesOut + " cannot be written");
            }
            builder.recordPermissions();
        }
        rbac.forEach(source -> files.read(source).documents().forEach(document -> builder.rbac(document.value())));
        webhookHosts.forEach(builder::webhookHost);
    }

    void attachTo(ApplyServer server, Console console) {
        routes.forEach(route -> route(route, server));
        Optional.ofNullable(leastRolesOut)
                .ifPresent(file ->
                        Runtime.getRuntime().addShutdownHook(new Thread(() -> writeLeastRoles(server, file, console))));
    }

    private static Duration delayOf(String text) {
        Matcher delay = Pattern.compile("(\\d{1,6})(ms|s|m)").matcher(text);
        if (!delay.matches()) {
            throw new BadInputException("--ready-workloads takes a delay such as 500ms, 5s or 2m");
        }
        return Duration.of(
                Long.parseLong(delay.group(1)),
                switch (delay.group(2)) {
                    case "ms" -> ChronoUnit.MILLIS;
                    case "s" -> ChronoUnit.SECONDS;
                    default -> ChronoUnit.MINUTES;
                });
    }

    private static void route(String text, ApplyServer server) {
        Matcher route = Pattern.compile("([^/=]+)/([^/=]+)=(?:(\\d{1,5})|(https?://[\\w.:\\[\\]-]+)/?)")
                .matcher(text);
        if (!route.matches()) {
            throw new BadInputException(
                    "--route-service takes NAMESPACE/NAME=PORT, or an http or https URL with no path in place of the port");
        }
        try {
            if (route.group(3) == null) {
                server.routeService(route.group(1), route.group(2), URI.create(route.group(4)));
            } else {
                server.routeService(route.group(1), route.group(2), Integer.parseInt(route.group(3)));
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--route-service: " + e.getMessage());
        }
    }

    private static void writeLeastRoles(ApplyServer server, Path file, Console console) {
        try {
            Files.writeString(
                    file,
                    server.accounts().stream()
                            .map(Account::leastRoles)
                            .filter(yaml -> !yaml.isBlank())
                            .collect(joining("---\n")));
        } catch (IOException e) {
            console.report("error: " + file + " could not be written");
        }
    }
}
