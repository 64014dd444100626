package dev.fieldwise.cli.internal.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.TemporaryFolder;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a Flux Kustomization's path as the controller does, which edits or makes the kustomization there. Ours is in a mirror of links. */
record FluxBuild(JsonNode spec, Kustomize kustomize) {
    /** What Flux's sources leave out. */
    private static final Pattern IGNORED = Pattern.compile(
            "\\.git|\\.github|\\.circleci|\\.(travis|gitlab-ci|drone|goreleaser)\\.yml|\\.(sops|flux)\\.yaml|appveyor\\.yml|cloudbuild\\.yaml|codeship-(services|steps)\\.yml");

    Manifests build() {
        Path root = Path.of("").toAbsolutePath();
        Path inside = InputFiles.path("./" + spec.path("path").asText()).normalize();
        Path folder = root.resolve(inside);
        String name = inside.toString().isEmpty() ? "." : inside.toString();
        if (inside.startsWith("..") || !Files.isDirectory(folder)) {
            throw new BadInputException("the Kustomization's spec.path, " + name
                    + ", is no folder in the working directory; run this at the root of the repository");
        }
        try (TemporaryFolder mirror = TemporaryFolder.create()) {
            Optional<Path> own = Kustomize.fileIn(folder);
            ObjectNode kustomization = own.isPresent() ? Kustomize.read(own.get()) : listing(folder);
            override(kustomization);
            List<String> flags = Stream.concat(
                            Stream.of("--load-restrictor=LoadRestrictionsNone"), kustomize.flags().stream())
                    .toList();
            Manifests built = new Kustomize(flags)
                    .build(kustomization, mirrored(root, inside, mirror.path()), folder, Path.of(name));
            return built.with(
                    built.documents(), gapsIn(built, own.isEmpty() && Files.exists(root.resolve(".sourceignore"))));
        } catch (IOException e) {
            throw BadInputException.unreadable(name, e);
        }
    }

    /** The folders down to the path are real, and all beside them is a link. */
    private static Path mirrored(Path root, Path inside, Path mirror) throws IOException {
        boolean isLast = inside.toString().isEmpty();
        try (Stream<Path> entries = Files.list(root)) {
            for (Path entry : entries.toList()) {
                String name = String.valueOf(entry.getFileName());
                if (isLast ? !KustomizeConfigs.FILE_NAMES.contains(name) : !inside.startsWith(name)) {
                    Files.createSymbolicLink(mirror.resolve(name), entry);
                }
            }
        }
        return isLast
                ? mirror
                : mirrored(
                        root.resolve(inside.getName(0)),
                        inside.getName(0).relativize(inside),
                        Files.createDirectory(mirror.resolve(inside.getName(0))));
    }

    private static ObjectNode listing(Path folder) throws IOException {
        ObjectNode kustomization = JsonNodeFactory.instance.objectNode();
        ArrayNode resources = kustomization.putArray("resources");
        resourcesIn(folder)
                .forEach(resource -> resources.add(folder.relativize(resource).toString()));
        return kustomization;
    }

    /** A folder with a kustomization of its own is one resource. */
    private static List<Path> resourcesIn(Path folder) throws IOException {
        List<Path> resources = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(each ->
                            !IGNORED.matcher(String.valueOf(each.getFileName())).matches())
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    resources.addAll(Kustomize.fileIn(entry).isPresent() ? List.of(entry) : resourcesIn(entry));
                } else if (entry.toString().matches("(?s).*\\.ya?ml")) {
                    resources.add(entry);
                }
            }
        }
        return resources;
    }

    private void override(ObjectNode kustomization) {
        Map.of("targetNamespace", "namespace", "namePrefix", "namePrefix", "nameSuffix", "nameSuffix")
                .forEach((field, own) -> {
                    if (!spec.path(field).asText("").isEmpty()) {
                        kustomization.set(own, spec.get(field));
                    }
                });
        for (String list : List.of("patches", "components")) {
            spec.path(list)
                    .forEach(item -> kustomization.withArrayProperty(list).add(item));
        }
        for (JsonNode image : spec.path("images")) {
            JsonNodes.removeIf(
                            kustomization.withArrayProperty("images"),
                            own -> own.path("name").equals(image.path("name")))
                    .add(image);
        }
    }

    private static List<Finding> gapsIn(Manifests built, boolean hasIgnoreFile) {
        List<Finding> gaps = new ArrayList<>();
        if (hasIgnoreFile) {
            gaps.add(
                    Finding.of(Code.UNKNOWN_SETTING, ".sourceignore is not followed; add a kustomization to the path"));
        }
        for (Document object : built.documents()) {
            if (Sops.encryptsFilesOf(object.value())) {
                gaps.add(Finding.at(
                        object.position(),
                        Code.UNKNOWN_SETTING,
                        "Flux decrypts the files of the " + Target.of(object.value())
                                + " before it builds, so its values and the hash in its name are not known"));
            }
        }
        return gaps;
    }
}
