package dev.fieldwise.cli.internal.serve;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import dev.fieldwise.server.store.StoreException;
import dev.fieldwise.server.testing.Account;
import dev.fieldwise.yaml.Document;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise serve}. */
@Command(
        name = "serve",
        sortOptions = false,
        sortSynopsis = false,
        description = "Run an API server that kubectl and client libraries can apply to.",
        footerHeading = "%nExample:%n",
        footer = {
            "  rm -f test.conf",
            "  fieldwise serve --port 0 --kubeconfig-out test.conf &",
            "  until [ -f test.conf ]; do sleep 1; done",
            "  kubectl --kubeconfig test.conf apply --server-side -f web.yaml"
        })
public final class ServeCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "Default: 8080. With 0 it takes a free one.")
    int port = 8080;

    @Option(
            names = "--bind-address",
            paramLabel = "IP",
            description = "Default: loopback. Any other needs a certificate and tokens of your own.")
    InetAddress address = InetAddress.getLoopbackAddress();

    @Option(
            names = "--kubeconfig-out",
            paramLabel = "FILE",
            description =
                    "Write the kubeconfig, which has the certificate and the token, there once the server is ready. It replaces only one that serve wrote, or an empty file. Default: a temporary file.")
    @Nullable
    Path kubeconfigOut;

    @Option(
            names = "--plain-http",
            description =
                    "Serve with no TLS and no token. Every user of this machine may then read and write everything.")
    boolean plainHttp;

    @Option(
            names = "--controllers",
            description =
                    "Collect garbage by owner reference, release unused claims and volumes, and keep default service accounts.")
    boolean controllers;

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

    @Option(
            names = "--only-own-kinds",
            description = "Serve only the kinds of --schema, and Namespaces if they need them.")
    boolean onlyOwnKinds;

    @Mixin
    EtcdOptions etcd = new EtcdOptions();

    @ArgGroup(exclusive = false)
    @Nullable
    CredentialOptions credentials;

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        KubeconfigFile named = kubeconfigOut == null ? null : new KubeconfigFile(kubeconfigOut);
        if (named != null) {
            named.requireReplaceable();
        }
        if (leastRolesOut != null
                && !Files.isWritable(leastRolesOut.toAbsolutePath().resolveSibling("."))) {
            throw new BadInputException("--least-roles-out: the folder of " + leastRolesOut + " cannot be written");
        }
        try (ApplyServer server = start()) {
            routes.forEach(route -> route(route, server));
            Optional.ofNullable(leastRolesOut)
                    .ifPresent(out ->
                            Runtime.getRuntime().addShutdownHook(new Thread(() -> writeLeastRoles(server, out))));
            // Credentials that the server made up can be had in no other way.
            boolean needsFile = named == null && !plainHttp && credentials == null;
            KubeconfigFile file = needsFile ? KubeconfigFile.temporary() : named;
            if (file != null) {
                file.write(server.kubeconfig());
            }
            console.print("serving at " + server.url());
            if (file != null && needsFile) {
                console.print("connect with: kubectl --kubeconfig " + file.path() + " get namespaces");
            }
            console.out().flush();
            new CountDownLatch(1).await(); // until the process is stopped
            return ExitCode.DONE;
        }
    }

    private ApplyServer start() {
        if (port < 0 || port > 0xFFFF) {
            throw new BadInputException("--port must be from 0 to 65535");
        }
        etcd.check();
        InputFiles files = new InputFiles(console);
        ApplyServerBuilder builder =
                ApplyServer.builder().address(address).port(port).hooks(clusterOptions::configure);
        Schemas schemas = schemaOptions.builtInKinds(console);
        for (Document document : SchemaOptions.documents(files, schemaOptions.sources())) {
            Schemas extended = schemas.with(document);
            if (document.value().has("kind")) {
                builder.crd(document.value());
            } else {
                requireServable(schemaOptions.builtInKinds().with(document), document);
                schemas = extended;
            }
        }
        if (onlyOwnKinds) {
            builder.onlyOwnKinds();
        }
        if (controllers) {
            builder.controllers();
        }
        if (readyWorkloads != null) {
            builder.readyWorkloads(delayOf(readyWorkloads));
        }
        if (leastRolesOut != null) {
            builder.recordPermissions();
        }
        rbac.forEach(source -> files.read(source).documents().forEach(document -> builder.rbac(document.value())));
        webhookHosts.forEach(builder::webhookHost);
        if (plainHttp) {
            builder.plainHttp();
        }
        if (credentials != null) {
            credentials.secure(builder, files);
        }
        try {
            etcd.connect(builder);
            return builder.schemas(schemas).start();
        } catch (IOException | IllegalArgumentException | StoreException e) {
            throw new BadInputException(e.getMessage()
                    + (e instanceof IOException && e.getCause() != null
                            ? ": " + e.getCause().getMessage()
                            : ""));
        }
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
            server.routeService(
                    route.group(1),
                    route.group(2),
                    URI.create(route.group(3) == null ? route.group(4) : "https://127.0.0.1:" + route.group(3)));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--route-service: " + e.getMessage());
        }
    }

    private void writeLeastRoles(ApplyServer server, Path file) {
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

    private static void requireServable(Schemas alone, Document document) {
        try {
            ApplyServer.builder().schemas(alone);
        } catch (IllegalArgumentException nothing) {
            throw new BadInputException(document.position().source() + ": " + nothing.getMessage());
        }
    }
}
