package dev.fieldwise.cli.internal.common;

import dev.fieldwise.manifests.ManifestLoader;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --exclude} flag, which names manifests not to read. */
public final class ExcludeFlag {
    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description =
                    "Files or folders of manifests not to read, such as 'values*.yaml' or 'apps/**/tests'. Repeatable.")
    List<String> globs = new ArrayList<>();

    public ManifestLoader loader() {
        ManifestLoader loader = new ManifestLoader();
        globs.forEach(loader::exclude);
        return loader;
    }
}
