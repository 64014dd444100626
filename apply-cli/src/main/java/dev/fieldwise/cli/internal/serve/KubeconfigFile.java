package dev.fieldwise.cli.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.server.internal.auth.ServerKubeconfig;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the server's kubeconfig goes. It never takes the place of anything that we did not write. */
record KubeconfigFile(Path path) {
    /** Far more than a chain of certificates takes. */
    private static final int MOST_BYTES = 1 << 20;

    /** It goes when the process ends. */
    static KubeconfigFile temporary() {
        try {
            Path file = Files.createTempFile("fieldwise-", ".kubeconfig");
            file.toFile().deleteOnExit();
            return new KubeconfigFile(file);
        } catch (IOException e) {
            throw new BadInputException("no temporary file can be made for the kubeconfig, so give --kubeconfig-out");
        }
    }

    void requireReplaceable() {
        try {
            boolean exists = Files.exists(path);
            if (!exists && Files.isSymbolicLink(path)) {
                throw refusal("this is a link to nothing, so it is not replaced");
            }
            if (exists && !Files.isRegularFile(path)) {
                throw refusal("this is not a plain file, so it is not replaced");
            }
            if (exists && !isEmptyOrOurs()) {
                throw refusal(
                        "this holds something that fieldwise serve did not write, so it is not replaced; name another file");
            }
            Path folder = (exists ? path.toRealPath() : path.toAbsolutePath()).resolveSibling(".");
            if (!Files.isWritable(folder)) {
                throw refusal("cannot be written: "
                        + (Files.isDirectory(folder) ? "permission denied" : "its folder does not exist"));
            }
        } catch (IOException e) {
            throw refusal("this cannot be read, so it is not replaced");
        }
    }

    /** It looks again, since a start can take seconds. */
    void write(String kubeconfig) {
        requireReplaceable();
        OutputFiles.replacePrivately(path.toString(), kubeconfig.getBytes(UTF_8));
    }

    private boolean isEmptyOrOurs() throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            String text = new String(file.readNBytes(MOST_BYTES), UTF_8);
            return file.read() < 0 && (text.isBlank() || ServerKubeconfig.isOurs(text));
        }
    }

    private BadInputException refusal(String why) {
        return new BadInputException(path + ": " + why);
    }
}
