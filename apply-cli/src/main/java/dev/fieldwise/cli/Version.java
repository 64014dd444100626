package dev.fieldwise.cli;

import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
final class Version implements IVersionProvider {
    /** Then there is no need to set up a parser, which takes longer than all the rest. */
    static boolean isAllThatIsAsked(List<String> arguments) {
        return arguments.equals(List.of("--version")) || arguments.equals(List.of("-V"));
    }

    static String line() {
        Properties build = new Properties();
        try (InputStream resource = Version.class.getResourceAsStream("build.properties")) {
            build.load(resource);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "fieldwise " + build.getProperty("version") + " (Kubernetes " + ReleaseNumber.OLDEST + " to "
                + ReleaseNumber.NEWEST + ", by default " + ReleaseNumber.DEFAULT + ")";
    }

    @Override
    public String[] getVersion() {
        return new String[] {line()};
    }
}
