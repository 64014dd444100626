package dev.fieldwise.cli.internal.serve;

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
import dev.fieldwise.yaml.Document;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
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
            names = "--only-own-kinds",
            description = "Serve only the kinds of --schema, and Namespaces if they need them.")
    boolean onlyOwnKinds;

    @Mixin
    OperatorOptions forOperators = new OperatorOptions();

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
        try (ApplyServer server = start()) {
            forOperators.attachTo(server, console);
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
        forOperators.configure(builder, files);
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

    private static void requireServable(Schemas alone, Document document) {
        try {
            ApplyServer.builder().schemas(alone);
        } catch (IllegalArgumentException nothing) {
            throw new BadInputException(document.position().source() + ": " + nothing.getMessage());
        }
    }
}
