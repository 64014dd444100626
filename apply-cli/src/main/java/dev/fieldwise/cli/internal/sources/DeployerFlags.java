package dev.fieldwise.cli.internal.sources;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.deployers.ArgoCd;
import dev.fieldwise.manifests.internal.deployers.Flux;
import dev.fieldwise.manifests.internal.deployers.Helm;
import dev.fieldwise.manifests.internal.deployers.Surroundings;
import dev.fieldwise.manifests.internal.deployers.Tool;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name the tool whose apply is previewed. */
public final class DeployerFlags {
    @Option(
            names = "--flux",
            paramLabel = "FILE",
            description =
                    "Build and apply as Flux does for the Kustomization in this file. Its spec.path starts at the working directory.")
    @Nullable
    String flux;

    @Option(names = "--flux-name", paramLabel = "NAME", description = "Which Kustomization, if that file has several.")
    String fluxName = "";

    @Option(
            names = "--argocd",
            paramLabel = "[NAMESPACE/]APP",
            description = "Apply the rendered manifests as a sync of this Application does.")
    @Nullable
    String argocd;

    @Option(names = "--argocd-namespace", paramLabel = "NAME", description = "Where Argo CD runs. Default: argocd.")
    String argocdNamespace = "argocd";

    @Option(
            names = "--helm",
            paramLabel = "RELEASE",
            description = "Apply the output of 'helm template' as an upgrade of this release does.")
    @Nullable
    String helm;

    @Option(names = "--take-ownership", description = "With --helm: as for Helm.")
    boolean takesOwnership;

    private @Nullable JsonNode kustomization;

    /** The flag that is given, if one is. */
    public Optional<String> given() {
        List<String> given = new ArrayList<>();
        Optional.ofNullable(flux).ifPresent(unused -> given.add("--flux"));
        Optional.ofNullable(argocd).ifPresent(unused -> given.add("--argocd"));
        Optional.ofNullable(helm).ifPresent(unused -> given.add("--helm"));
        if (given.size() > 1) {
            throw new BadInputException(String.join(" and ", given) + " exclude each other");
        }
        if ((takesOwnership && helm == null) || (!fluxName.isEmpty() && flux == null)) {
            throw new BadInputException(takesOwnership ? "--take-ownership needs --helm" : "--flux-name needs --flux");
        }
        return given.stream().findFirst();
    }

    /** The manifests of a command: those that Flux builds, or else the sources and the kustomizations. */
    public Manifests manifests(List<String> sources, BuildFlags build, ManifestLoader loader, Console console) {
        if ((flux == null) == (sources.isEmpty() && build.folders().isEmpty())) {
            throw new BadInputException(
                    flux == null
                            ? "give the manifests with -f, or --filename, or with -k"
                            : "--flux builds the manifests itself, and does not go with -f or -k");
        }
        if (flux == null) {
            return build.readWith(sources, loader, console);
        }
        List<JsonNode> found = new InputFiles(console)
                .read(flux).documents().stream()
                        .map(Document::value)
                        .filter(Flux::isKustomization)
                        .toList();
        List<JsonNode> named = found.stream()
                .filter(each -> fluxName.isEmpty() || Target.of(each).name().equals(fluxName))
                .toList();
        if (named.size() != 1) {
            throw new BadInputException(flux
                    + (found.isEmpty()
                            ? ": there is no Kustomization of Flux's in it"
                            : ": choose a Kustomization with --flux-name: "
                                    + found.stream()
                                            .map(each -> Target.of(each).name())
                                            .collect(joining(", "))));
        }
        kustomization = named.get(0);
        if (Target.of(kustomization).name().isEmpty()) {
            throw new BadInputException(flux + ": the Kustomization has no metadata.name");
        }
        return new FluxBuild(kustomization.path("spec"), build.kustomize()).build();
    }

    /**
     * It comes after {@link #manifests}.
     *
     * @param namespace that of {@code -n}, or empty
     */
    public Optional<Tool> tool(
            Surroundings.Source source, String namespace, boolean isServerSide, boolean forces, boolean prunes) {
        Surroundings cluster = new Surroundings(source);
        if (kustomization != null) {
            return Optional.of(new Flux(kustomization, namespace.isEmpty() ? "flux-system" : namespace, cluster));
        }
        String destination = namespace.isEmpty() ? "default" : namespace;
        if (argocd != null) {
            return Optional.of(new ArgoCd(argocd, argocdNamespace, destination, prunes, cluster));
        }
        return Optional.ofNullable(helm)
                .map(release ->
                        new Helm(release, destination, new Helm.Flags(isServerSide, forces, takesOwnership), cluster));
    }
}
