package dev.fieldwise.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The entry point of {@code tools/learn}. */
public final class Learn {
    private Learn() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3 || !args[1].equals("schemas")) {
            System.err.println("usage: tools/learn schemas KUBECONFIG");
            System.exit(2);
        }
        Path checkout = Path.of(args[0]);
        try (ApiServer server = new ApiServer(Path.of(args[2]))) {
            write(checkout.resolve(SchemaIndex.FILE), SchemaIndex.of(server.release(), server.openApiDocuments()));
        }
    }

    private static void write(Path file, String text) throws IOException {
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        System.err.println("wrote " + file);
    }
}
