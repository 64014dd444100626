package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.sources.Kustomize;
import dev.fieldwise.cli.internal.sources.Revision;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads OLD and NEW: as they are, built by kustomize, or out of git. */
record OldAndNew(
        Console console,
        ManifestLoader loader,
        @Nullable Kustomize kustomize,
        BiFunction<Manifests, Manifests, ManifestDiff> comparison) {
    ManifestDiff compare(String old, String latest) {
        return compare(read(old), read(latest));
    }

    /** A path that one side lacks is empty there. */
    ManifestDiff compareWith(String revision, String source) {
        Path path = InputFiles.path(source);
        try (Revision base = new Revision(revision, path)) {
            Path old = base.checkOut(path, kustomize != null);
            if (!Files.exists(old) && !Files.exists(path)) {
                throw new BadInputException(source + ": it is neither in the working tree nor in " + revision);
            }
            try {
                ManifestDiff diff = compare(
                        Files.exists(old) ? read(old.toString()) : Manifests.NONE,
                        Files.exists(path) ? read(source) : Manifests.NONE);
                return new ManifestDiff(
                        diff.objects(),
                        diff.findings().stream()
                                .map(finding -> renamed(finding, base))
                                .toList(),
                        diff.kubernetesVersion(),
                        false);
            } catch (BadInputException e) {
                throw new BadInputException(base.inGitsWords(String.valueOf(e.getMessage())));
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(source, e);
        }
    }

    private ManifestDiff compare(Manifests before, Manifests after) {
        Manifests both = Manifests.concat(List.of(before, after));
        // The report has the warnings. A file that stops it must not hide them.
        if (both.findings().stream().anyMatch(finding -> finding.diagnostic().isRefusal())) {
            new InputFiles(console).readable(both);
        }
        return comparison.apply(before, after);
    }

    private Manifests read(String source) {
        return kustomize != null && !source.equals("-") && Files.isDirectory(InputFiles.path(source))
                ? kustomize.build(InputFiles.path(source))
                : new InputFiles(console).manifests(List.of(source), loader);
    }

    private static Finding renamed(Finding finding, Revision base) {
        Position at = finding.position();
        Diagnostic said = finding.diagnostic();
        return new Finding(
                new Diagnostic(
                        said.code(), said.severity(), said.path(), base.inGitsWords(said.message()), said.isDoubt()),
                at == null ? null : new Position(base.inGitsWords(at.source()), at.line(), at.column()),
                finding.object());
    }
}
