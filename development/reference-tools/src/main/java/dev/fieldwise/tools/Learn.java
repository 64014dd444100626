package dev.fieldwise.tools;

import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The entry point of {@code tools/learn}. */
public final class Learn {
    private static final String USAGE =
            "usage: tools/learn schemas|fields|protobuf|unicode|flows KUBECONFIG\n       tools/learn check KUBECONFIG [KIND...]";

    private Learn() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 3
                || !List.of("schemas", "fields", "protobuf", "unicode", "flows", "check")
                        .contains(args[1])) {
            System.err.println(USAGE);
            System.exit(2);
        }
        // Given an empty name, kubectl would turn to the default cluster.
        if (!Files.isRegularFile(Path.of(args[2]))) {
            System.err.println("there is no kubeconfig at '" + args[2] + "'");
            System.exit(2);
        }
        Path checkout = Path.of(args[0]);
        boolean agrees = true;
        try (ApiServer server = new ApiServer(Path.of(args[2]))) {
            switch (args[1]) {
                case "schemas" ->
                    write(
                            checkout,
                            BundledTable.INDEX,
                            server,
                            SchemaIndex.of(server.openApiDocuments(), server.resourceLists()));
                case "fields" -> write(checkout, BundledTable.FIELDS, server, learnFields(server));
                case "protobuf" -> {
                    write(checkout, BundledTable.PROTOBUF, server, ProtobufFacts.table(server));
                    if (server.release().equals(ReleaseNumber.DEFAULT)) {
                        write(checkout.resolve(ProtobufTwins.FILE), ProtobufTwins.table(server));
                    }
                }
                case "unicode" -> write(checkout.resolve(UnicodeFacts.FILE), UnicodeFacts.table(server));
                case "flows" -> agrees = FlowCheck.run(server);
                default -> agrees = Differential.run(server, List.of(args).subList(3, args.length));
            }
        }
        System.exit(agrees ? 0 : 1);
    }

    private static String learnFields(ApiServer server) throws IOException {
        FieldFacts facts = new FieldFacts();
        EchoProbe.run(server, new Samples(), facts);
        DryRunProbe.run(server, facts);
        return facts.table();
    }

    private static void write(Path checkout, BundledTable table, ApiServer server, String whole) throws IOException {
        ReleaseNumber release = server.release();
        write(table.file(checkout, release), table.asStored(checkout, release, whole));
    }

    private static void write(Path file, String text) throws IOException {
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        System.err.println("wrote " + file);
    }
}
