package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Program;
import dev.fieldwise.cli.internal.common.TemporaryFolder;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the usual commands on samples, so that {@code fieldwise-warm-up} learns which classes to archive. */
final class Training {
    /** An {@code @} stands for the folder of the samples. */
    private static final String COMMANDS = """
            --version
            --help
            apply --help
            apply -f @base.yaml -o json
            apply -f @ours.yaml --live @live.yaml --field-manager ci --force-conflicts
            apply -f @theirs.yaml --live @live.yaml --field-manager ci
            diff -f @ours.yaml --live @live.yaml
            diff @ours.yaml @theirs.yaml
            merge @base.yaml @ours.yaml @theirs.yaml
            validate @base.yaml
            validate @invalid.yaml
            validate @crd.yaml
            diff -f @ours.yaml --live @live.yaml -o markdown
            blame @live.yaml
            explain deployment.spec.replicas
            apply -f @ours.yaml --live @live.yaml --mode client-side
            apply -f @ours.yaml --live @live.yaml --mode three-way
            diff -f @ours.yaml --live @live.yaml --field-manager kubectl --prune -l app.kubernetes.io/name=api
            diff @ours.yaml @theirs.yaml -o json
            apply -f @crd.yaml --schema @crd.yaml
            lint @crd.yaml
            extract @live.yaml --field-manager fieldwise
            transfer @live.yaml --from fieldwise --to ci
            leftovers --live @live.yaml --from fieldwise --to ci -f @base.yaml
            """;

    private Training() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] args) throws IOException {
        Parsers.turnOffUnusedFeatures();
        new Preloading(List.of()).run();
        Cel.rules().ifPresent(RuleCompiler::rehearse);
        startAProgram();
        ClassArchive.orderIfMissing();
        runIn(Path.of(args[0]));
        // Since Java 21 this loads classes too.
        System.exit(ExitCode.DONE);
    }

    /** Loads what running kubectl, kustomize or git takes. None of them need be there. */
    private static void startAProgram() throws IOException {
        SocketChannel.open(StandardProtocolFamily.UNIX).close();
        try (TemporaryFolder folder = TemporaryFolder.create()) {
            CompletableFuture.supplyAsync(
                            () -> Program.of("ls", folder.path().toString()).run(), Executors.newCachedThreadPool())
                    .orTimeout(1, TimeUnit.MINUTES)
                    .join();
        }
    }

    /** The exit code of each command. */
    static List<Integer> runIn(Path folder) throws IOException {
        String base = resource("training.yaml");
        Files.writeString(folder.resolve("crd.yaml"), resource("training-crd.yaml"));
        Files.writeString(folder.resolve("base.yaml"), base);
        Files.writeString(folder.resolve("ours.yaml"), base.replace("api:1", "api:2"));
        Files.writeString(folder.resolve("theirs.yaml"), base.replace("IfNotPresent", "Always"));
        Files.writeString(folder.resolve("invalid.yaml"), base.replace("IfNotPresent", "Sometimes"));
        List<Integer> exitCodes = new ArrayList<>();
        try (OutputStream live = Files.newOutputStream(folder.resolve("live.yaml"))) {
            exitCodes.add(run("apply -f @base.yaml", folder, live));
        }
        COMMANDS.lines().forEach(command -> exitCodes.add(run(command, folder, OutputStream.nullOutputStream())));
        return exitCodes;
    }

    private static String resource(String name) throws IOException {
        try (InputStream resource = Training.class.getResourceAsStream(name)) {
            return new String(resource.readAllBytes(), UTF_8);
        }
    }

    private static int run(String command, Path folder, OutputStream out) {
        return Main.run(
                new Console(
                        InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), Terminal.ofThisProcess()),
                Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + File.separator))
                        .toArray(String[]::new));
    }
}
