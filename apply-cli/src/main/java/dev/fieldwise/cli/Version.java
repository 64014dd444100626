package dev.fieldwise.cli;

import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        Properties build = new Properties();
        try (InputStream resource = Version.class.getResourceAsStream("build.properties")) {
            build.load(resource);
        }
        return new String[] {
            "fieldwise " + build.getProperty("version") + " (Kubernetes "
                    + Schemas.kubernetes().kubernetesRelease() + ")"
        };
    }
}
