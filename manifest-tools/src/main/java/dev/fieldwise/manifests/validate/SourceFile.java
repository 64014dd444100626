package dev.fieldwise.manifests.validate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.yaml.Position;
import java.io.File;
import java.net.URI;
import java.net.URLEncoder;

/**
 * A file as a code host knows it.
 *
 * @param path with forward slashes, and relative if the file lies in the working directory
 */
record SourceFile(String path) {
    /** Unlike a {@code Path}, a {@code File} takes a name that the locale cannot spell. */
    static SourceFile of(Position position) {
        URI workingDirectory = new File("").getAbsoluteFile().toURI();
        String path = workingDirectory
                .relativize(new File(position.source()).toURI().normalize())
                .getPath();
        return new SourceFile(path.isEmpty() ? "." : path);
    }

    /** Whether it is no file but a stream, such as {@code <stdin>}. */
    boolean isStream() {
        return path.startsWith("<") && path.endsWith(">");
    }

    /** {@code URI} itself would leave a colon to be taken for a scheme's, and recompose accents. */
    String uri() {
        String encoded = URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
        return path.startsWith("/") ? "file://" + encoded : encoded;
    }
}
