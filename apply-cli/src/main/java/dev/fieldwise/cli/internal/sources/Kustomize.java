package dev.fieldwise.cli.internal.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.Program;
import dev.fieldwise.cli.internal.common.TemporaryFolder;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.credentials.CredentialText;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Builds with the kustomize on the PATH, or else with kubectl's. Each object gets the file that it came from. */
public record Kustomize(List<String> flags) {
    private static final String ORIGIN = "config.kubernetes.io/origin";

    /** The kustomization in a folder, if it has one. */
    static Optional<Path> fileIn(Path folder) {
        return KustomizeConfigs.FILE_NAMES.stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    static ObjectNode read(Path kustomization) {
        return JsonValues.shallowCopy(new ManifestLoader()
                .read(kustomization).requireReadable().documents().stream()
                        .map(Document::value)
                        .findFirst()
                        .orElse(MissingNode.getInstance()));
    }

    /** kustomize tells origins only to a kustomization that asks, so one of ours takes the user's for its resource. */
    public Manifests build(Path folder) {
        Path file =
                fileIn(folder).orElseThrow(() -> new BadInputException(folder + ": there is no kustomization in it"));
        if (read(file).has("buildMetadata")) {
            return run(folder, folder, folder, false);
        }
        try (TemporaryFolder wrapper = TemporaryFolder.create()) {
            ObjectNode kustomization = JsonNodeFactory.instance.objectNode();
            kustomization
                    .putArray("resources")
                    .add(wrapper.path().relativize(folder.toRealPath()).toString());
            return build(kustomization, wrapper.path(), wrapper.path(), folder);
        } catch (IOException e) {
            throw BadInputException.unreadable(folder.toString(), e);
        }
    }

    /** Writes a kustomization into a folder of ours, and builds it. Its paths lead to the user's files from the second folder. */
    Manifests build(ObjectNode kustomization, Path ours, Path start, Path named) throws IOException {
        boolean addsOrigins =
                !Members.texts(kustomization.path("buildMetadata")).contains("originAnnotations");
        Members.include(kustomization, "buildMetadata", "originAnnotations");
        Files.writeString(ours.resolve("kustomization.yaml"), ManifestWriter.yaml(List.of(kustomization)));
        return run(ours, start, named, addsOrigins);
    }

    private Manifests run(Path folder, Path start, Path named, boolean dropsOrigins) {
        Function<List<String>, Optional<Program.Outcome>> attempt = program -> new Program(
                        Stream.of(program, List.of(folder.toAbsolutePath().toString()), flags)
                                .flatMap(List::stream)
                                .toList(),
                        Map.of("KUBERC", "off"))
                .run();
        Program.Outcome built = attempt.apply(List.of("kustomize", "build"))
                .or(() -> attempt.apply(List.of("kubectl", "kustomize")))
                .orElseThrow(
                        () -> new BadInputException("building " + named + " needs kustomize or kubectl on the PATH"));
        if (built.exitCode() != 0) {
            // It can quote an object, which may be a Secret.
            String reason = CredentialText.redact(
                    built.errors().replaceAll("(?s)(in object|Resource '?|resource )\\s*(\\{|apiVersion).*", "$1..."),
                    credential -> Mask.HIDDEN);
            throw new BadInputException(
                    named + ": kustomize cannot build it\n" + reason.replaceAll("(?m)^# Warning.*\\R", ""));
        }
        Manifests read = new ManifestLoader()
                .read(named + " (built)", new ByteArrayInputStream(built.output()))
                .requireReadable();
        Map<Path, List<Document>> files = new HashMap<>();
        List<Document> objects = read.documents().stream()
                .map(object -> located(object.value(), start, named, dropsOrigins, files))
                .toList();
        return new Manifests(objects, List.of(), List.of(), read.findings(), List.of(named.toString()));
    }

    private static Document located(
            JsonNode object, Path start, Path named, boolean dropsOrigin, Map<Path, List<Document>> files) {
        JsonNode annotations = object.at("/metadata/annotations");
        JsonNode origin = new ManifestReader(warning -> {})
                .values(ORIGIN, annotations.path(ORIGIN).asText("{}"))
                .get(0);
        if (dropsOrigin && annotations instanceof ObjectNode map && map.remove(ORIGIN) != null && map.isEmpty()) {
            object.withObject("/metadata").remove("annotations");
        }
        String path = origin.path(origin.has("path") ? "path" : "configuredIn").asText();
        if (path.isEmpty() || origin.has("repo")) {
            return Document.of(named.toString(), object);
        }
        Path file = Path.of("")
                .toAbsolutePath()
                .relativize(start.toAbsolutePath().resolve(path).normalize());
        Target built = Target.of(object);
        // A name can gain a prefix, a suffix and a hash, so the longest that it holds is the likeliest.
        return files.computeIfAbsent(file, Kustomize::documentsIn).stream()
                .filter(source -> Target.of(source.value()).kind().equals(built.kind())
                        && built.name().contains(Target.of(source.value()).name()))
                .max(Comparator.comparingInt(
                        source -> Target.of(source.value()).name().length()))
                .map(source -> source.derived(object))
                .orElseGet(() -> Document.of(file.toString(), object));
    }

    private static List<Document> documentsIn(Path file) {
        return Files.isRegularFile(file) ? new ManifestLoader().read(file).documents() : List.of();
    }
}
