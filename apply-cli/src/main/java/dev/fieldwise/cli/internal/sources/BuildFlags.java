package dev.fieldwise.cli.internal.sources;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that have kustomize build a source. */
public final class BuildFlags {
    @Option(
            names = {"-k", "--kustomize"},
            paramLabel = "DIR",
            description = "A kustomization, which the kustomize or kubectl on the PATH builds. Repeatable.")
    List<String> folders = new ArrayList<>();

    @Option(
            names = "--kustomize-flag",
            paramLabel = "FLAG",
            description = "One for kustomize, as in --kustomize-flag=--enable-helm. Repeatable.")
    List<String> flags = new ArrayList<>();

    public List<String> folders() {
        return folders;
    }

    public Kustomize kustomize() {
        return new Kustomize(flags);
    }

    /** Some sources as they are, and what these flags name. It prints nothing. */
    public Manifests readWith(List<String> sources, ManifestLoader loader, Console console) {
        List<Manifests> built = folders.parallelStream()
                .map(folder -> kustomize().build(InputFiles.path(folder)))
                .toList();
        return Manifests.concat(List.of(new InputFiles(console).manifests(sources, loader), Manifests.concat(built)));
    }
}
